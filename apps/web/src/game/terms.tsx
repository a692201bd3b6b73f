import type { JSX } from 'preact';
import { roleList, roleNames, roleOf } from '../api/catalogue.js';
import type { Settings } from '../api/fragments.js';
import { duration, t, weekdayName } from '../words.js';
import { useGame } from './context.js';
import { Lessons } from './lessons.js';

const EXTRAS = ['majority', 'quietFirstNight', 'wills', 'whispers', 'anonymous'] as const;

/** Few tables have these, so each is explained, and is listed only where it is on. */
export const isExtra = (name: string): name is (typeof EXTRAS)[number] => EXTRAS.some((extra) => extra === name);

type Name = Exclude<keyof Settings, 'schedule'>;

function shown(name: Name, value: number | boolean, { schedule }: Settings): string {
  if (typeof value === 'boolean') return t(value ? 'site.yes' : 'site.no');
  if (!name.endsWith('Seconds')) return String(value);
  if (!schedule) return value ? duration(value) : t('game.noDeadline');
  const time = name === 'nightSeconds' ? schedule.dawn : schedule.dusk;
  return value ? t('clock.untilAtLeast', { time, least: duration(value) }) : t('clock.until', { time });
}

/** What a player agrees to by sitting down. */
export function Terms(): JSX.Element {
  const { view, ruleset } = useGame();
  const { guises, tie, schedule, ...plain } = view.settings;
  const terms = Object.entries({ ...plain, tie: tie === 'RANDOM' }) as [Name, number | boolean | null][];
  const changedGuises = guises?.filter(({ role, guises }) => guises.join() !== roleOf(ruleset, role).guises.join());
  const roles = view.rolesInPlay ?? view.chosenRoles;
  return (
    <>
      {view.arranged && <p class="notice">{t('game.arranged')}</p>}
      {roles && (
        <p>
          <small>{t('game.rolesInPlay')}</small> {roleList(ruleset, roles)}
        </p>
      )}
      <dl class="terms">
        {schedule && (
          <div>
            <dt>{t('create.byClock')}</dt>
            <dd>
              {[schedule.timeZone, ...(schedule.weekdays.length < 7 ? schedule.weekdays.map(weekdayName) : [])].join(
                ', ',
              )}
            </dd>
          </div>
        )}
        {terms.map(
          ([name, value]) =>
            value !== null &&
            (value || !isExtra(name)) && (
              <div key={name}>
                <dt>
                  {t(`settings.${name}`)}
                  {isExtra(name) && <small>{t(`settings.hints.${name}`)}</small>}
                </dt>
                <dd>{shown(name, value, view.settings)}</dd>
              </div>
            ),
        )}
        {changedGuises?.map(({ role, guises }) => (
          <div key={role}>
            <dt>
              {t('dossiers.guises')}: {roleOf(ruleset, role).name}
            </dt>
            <dd>{roleNames(ruleset, guises)}</dd>
          </div>
        ))}
      </dl>
      <Lessons settings={view.settings} hasGuises={Boolean(guises)} />
    </>
  );
}
