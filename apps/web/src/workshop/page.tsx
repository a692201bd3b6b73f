import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import EXAMPLE from '../../../../examples/rules/our-club.yaml';
import { request } from '../api/client.js';
import { useQuery } from '../api/hooks.js';
import { stored } from '../stored.js';
import { Action, Copyable, Panel } from '../ui/parts.js';
import { faultText } from '../ui/toast.js';
import { lang, t } from '../words.js';
import { type Draft, MyRulesets, Preview, type Previewed, Publish } from './api.js';
import { Cards } from './cards.js';
import { EditorField } from './editor-field.js';
import { StartFrom } from './start-from.js';
import { Trial } from './trial.js';

const PAUSE_MS = 500;

interface Checked {
  readonly text: string;
  readonly preview?: Previewed;
  readonly error?: unknown;
}

/** Checks the text whenever its author pauses. */
function useChecked(text: string): Checked | undefined {
  const [checked, setChecked] = useState<Checked>();
  useEffect(() => {
    const stop = new AbortController();
    const check = async (): Promise<void> => {
      const result = await request(Preview, { definition: text, lang: lang.peek() }, stop.signal).then(
        ({ previewRuleset }) => ({ preview: previewRuleset }),
        (error: unknown) => ({ error }),
      );
      if (!stop.signal.aborted) setChecked({ text, ...result });
    };
    const timer = setTimeout(() => void check(), checked && checked.text !== text ? PAUSE_MS : 0);
    return () => (clearTimeout(timer), stop.abort());
  }, [text, lang.value]);
  return checked;
}

function statusOf(checked: Checked | undefined): string {
  if (!checked) return t('workshop.checking');
  return checked.preview ? t('workshop.faults', { n: checked.preview.faults.length }) : faultText(checked.error);
}

const Published = ({ id }: { id: string }): JSX.Element => (
  <>
    <Copyable label={t('workshop.link')} text={`${location.origin}/new?ruleset=${id}`} />
    <div class="buttons">
      <a class="button primary" href={`/new?ruleset=${id}`}>
        {t('workshop.host')}
      </a>
      <a href={`/rules?ruleset=${id}`}>{t('workshop.forPlayers')}</a>
    </div>
  </>
);

export function WorkshopPage(): JSX.Element {
  const text = stored('workshop', EXAMPLE);
  const [start, setStart] = useState(EXAMPLE);
  const [publications, setPublications] = useState(0);
  const mine = useQuery(MyRulesets, { lang: lang.value }, publications).data?.myRulesets ?? [];
  const checked = useChecked(text.value);
  const current = checked?.text === text.value ? checked : undefined;
  const sound = current?.preview?.ruleset;
  // The cards stay while a change is half typed.
  const shown = useRef<Draft>(undefined);
  const ruleset = (shown.current = checked?.preview?.ruleset ?? shown.current);
  const isPublished = mine.some(({ id }) => id === sound?.id);

  async function publish(): Promise<void> {
    if (!isPublished) await request(Publish, { definition: text.peek() });
    setPublications((count) => count + 1);
  }

  return (
    <div class="page workshop">
      <h1>{t('workshop.title')}</h1>
      <p class="lead">{t('workshop.lead')}</p>
      <StartFrom
        mine={mine}
        edited={text.value !== start && !isPublished}
        replace={(next) => setStart((text.value = next))}
      />
      <div class="split">
        <div class="column">
          <Panel title={t('workshop.definition')} aside={<span role="status">{statusOf(current)}</span>}>
            <EditorField text={text} faults={checked?.preview?.faults} ruleset={ruleset} />
            <small>{t('workshop.keys')}</small>
          </Panel>
          {ruleset && <Cards ruleset={ruleset} text={text.value} />}
        </div>
        <div class="column">
          {ruleset && <Trial ruleset={ruleset} definition={sound ? text.value : undefined} publish={publish} />}
          <Panel title={t('workshop.share')}>
            {sound && isPublished ? (
              <Published id={sound.id} />
            ) : (
              <div class="buttons">
                <Action class="primary" run={publish} disabled={!sound}>
                  {t('workshop.publish')}
                </Action>
              </div>
            )}
            <small>{t('workshop.publishHint')}</small>
          </Panel>
        </div>
      </div>
    </div>
  );
}
