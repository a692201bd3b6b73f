import type { Ruleset } from '#domain';
import { LANG, t } from '#words/process';
import { plain } from '../terminal/plain.js';
import type { Report, SeriesReport } from '#simulation';
import { conditions, factionName, percent, roleName, shareExplained, withInterval } from './wording.js';

type Rows = readonly (readonly string[])[];

export function columns(rows: Rows): string {
  const widths = rows[0]?.map((_, i) => Math.max(...rows.map((row) => row[i]?.length ?? 0))) ?? [];
  const pad = (cell: string, i: number): string =>
    i === 0 ? cell.padEnd(widths[i] ?? 0) : cell.padStart(widths[i] ?? 0);
  return rows.map((row) => row.map(pad).join('  ')).join('\n');
}

/** A row for each size, under a heading row. */
export function outcomeRows({ series }: Pick<Report, 'series'>): Rows {
  const factions = series[0]?.factions.map(({ faction }) => factionName(faction)) ?? [];
  return [
    [
      t('simulate.size'),
      t('simulate.share'),
      ...factions,
      t('simulate.draw'),
      t('simulate.timeout'),
      t('simulate.nights'),
    ],
    ...series.map(({ seats, mafiaShare, factions: won, draws, timeouts, nights }) => [
      String(seats),
      withInterval(mafiaShare),
      ...won.map(({ wins }) => (wins.count === 0 ? percent(wins) : withInterval(wins))),
      percent(draws),
      percent(timeouts),
      nights.mean.toFixed(1),
    ]),
  ];
}

const roleRows = ({ seats, roles }: SeriesReport, ruleset: Ruleset): Rows => [
  [t('simulate.seats', { seats }), t('simulate.faction'), t('simulate.games'), t('simulate.wins')],
  ...roles.map(({ role, faction, wins }) => [
    plain(roleName(ruleset, role)),
    factionName(faction),
    String(wins.of),
    withInterval(wins),
  ]),
];

export function asTable(report: Report, ruleset: Ruleset): string {
  return [
    [ruleset.name(LANG), ...conditions(report)].map(plain).join('\n'),
    ...report.series.map((series) => columns(roleRows(series, ruleset))),
    // Last, so that it is what stays on the screen.
    columns(outcomeRows(report)),
    `${shareExplained(report)}\n${t('simulate.caveat')}`,
  ].join('\n\n');
}
