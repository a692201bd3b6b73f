import type { JSX } from 'preact';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { Empty, Panel, Pending } from '../ui/parts.js';
import { locale, t } from '../words.js';
import { Chart } from './chart.js';
import { AccountLink } from './links.js';
import type { Period } from './period.js';

const Days = graphql(`
  query Days($from: DateTime, $before: DateTime, $series: ID, $timeZone: String) {
    admin {
      activity(from: $from, before: $before, series: $series, timeZone: $timeZone) {
        day
        games
        players
      }
      leavers(series: $series) {
        account
        name
        played
        left
      }
    }
  }
`);

/** Shown where no dates are chosen. */
const LATEST_DAYS = 30;

export function Activity({ period, tick }: { period: Period; tick: number }): JSX.Element {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const { data, error } = useQuery(Days, { ...period, timeZone }, tick);
  if (!data) return <Pending error={error} />;
  const { activity, leavers } = data.admin;
  const days = activity.slice(period.from ? 0 : -LATEST_DAYS).toReversed();
  const most = Math.max(...days.map(({ games }) => games));
  return (
    <div class="column">
      <Panel title={t('admin.activity')}>
        {days.length === 0 && <Empty>{t('admin.noFigures')}</Empty>}
        <Chart
          title={t('admin.byDay')}
          bars={days.map(({ day, games, players }) => ({
            name: new Date(`${day}T12:00`).toLocaleDateString(locale(), { dateStyle: 'medium' }),
            length: games / most,
            figure: t('admin.gameCount', { games }),
            note: t('admin.players', { players }),
          }))}
        />
      </Panel>
      <Panel title={t('admin.leavers')}>
        {leavers.length === 0 && <Empty>{t('admin.noLeavers')}</Empty>}
        <dl class="terms">
          {leavers.map(({ account, name, played, left }) => (
            <div key={account}>
              <dt>
                <AccountLink id={account} name={name} />
              </dt>
              <dd>{t('admin.leftOf', { left, played })}</dd>
            </div>
          ))}
        </dl>
      </Panel>
    </div>
  );
}
