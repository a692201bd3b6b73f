import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Pending } from '../ui/parts.js';
import { lang, t } from '../words.js';
import type { Draft, Previewed } from './api.js';
import type { Editor } from './editor.js';
import type { Codes, Schema } from './suggestions.js';

interface Props {
  text: Signal<string>;
  /** None until the text has been checked. */
  faults: Previewed['faults'] | undefined;
  /** The latest draft that had no faults. */
  ruleset: Draft | undefined;
}

function codesIn(ruleset: Draft | undefined): Codes {
  const codes = (things: readonly { code: string }[] = []): string[] => things.map(({ code }) => code);
  return { role: codes(ruleset?.roles), ability: codes(ruleset?.abilities), team: codes(ruleset?.teams) };
}

const fetchSchema = async (): Promise<Schema> =>
  (await fetch(`/ruleset.schema.json?lang=${lang.peek()}`)).json() as Promise<Schema>;

export function EditorField({ text, faults, ruleset }: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(ruleset);
  latest.current = ruleset;
  const schema = useRef<Schema>({});
  const [editor, setEditor] = useState<Editor>();
  const [error, setError] = useState<unknown>();

  const fetched = useMemo(() => fetchSchema().then((worded) => (schema.current = worded), setError), [lang.value]);
  useEffect(() => {
    Promise.all([import('./editor.js'), fetched])
      .then(([{ Editor }]) => {
        const onChange = (typed: string): void => void (text.value = typed);
        const options = {
          text: text.peek(),
          schema: () => schema.current,
          codes: () => codesIn(latest.current),
          onChange,
        };
        if (host.current) setEditor(new Editor(host.current, options));
      })
      .catch(setError);
  }, []);
  useEffect(() => {
    const stop = editor && text.subscribe((next) => editor.setText(next));
    return () => (stop?.(), editor?.destroy());
  }, [editor]);
  const labels = [t('workshop.definition'), t('workshop.completions')] as const;
  useEffect(() => editor?.setLabels(...labels), [editor, ...labels]);
  useEffect(() => faults && editor?.showFaults(faults), [editor, faults]);

  return (
    <>
      <div class="editor" ref={host} hidden={!editor} />
      {!editor && <Pending error={error} />}
      <ul class="faults">
        {faults?.map(({ line, path, message }) => (
          <li key={path + message}>
            <button type="button" onClick={() => editor?.goTo(line)}>
              <span class="code">{[line && t('workshop.line', { line }), path].filter(Boolean).join(' · ')}</span>
              <span>{message}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
