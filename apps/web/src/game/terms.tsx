import type { JSX } from 'preact';
import { roleList } from '../api/catalogue.js';
import type { Settings } from '../api/fragments.js';
import { duration, t } from '../words.js';
import { useGame } from './context.js';
import { Lessons } from './lessons.js';

function shown(name: keyof Settings, value: number | boolean): string {
  if (typeof value === 'boolean') return t(value ? 'site.yes' : 'site.no');
  if (!name.endsWith('Seconds')) return String(value);
  return value ? duration(value) : t('game.noDeadline');
}

/** What a player agrees to by sitting down. */
export function Terms(): JSX.Element {
  const { view, ruleset } = useGame();
  const { guises, tie, ...plain } = view.settings;
  const terms = Object.entries({ ...plain, tie: tie === 'RANDOM' }) as [keyof Settings, number | boolean | null][];
  return (
    <>
      {view.arranged && <p class="notice">{t('game.arranged')}</p>}
      {view.rolesInPlay && (
        <p>
          <small>{t('game.rolesInPlay')}</small> {roleList(ruleset, view.rolesInPlay)}
        </p>
      )}
      <dl class="terms">
        {terms.map(
          ([name, value]) =>
            value !== null && (
              <div key={name}>
                <dt>{t(`settings.${name}`)}</dt>
                <dd>{shown(name, value)}</dd>
              </div>
            ),
        )}
      </dl>
      <Lessons settings={view.settings} hasGuises={Boolean(guises)} />
    </>
  );
}
