import { plain } from '../terminal/plain.js';
import type { Report, SeriesReport } from '#simulation';
import { capitalised, CAVEAT, conditions, FACTIONS, percent, shareExplained, withInterval } from './wording.js';

type Rows = readonly (readonly string[])[];

function columns(rows: Rows): string {
  const widths = rows[0]?.map((_, i) => Math.max(...rows.map((row) => row[i]?.length ?? 0))) ?? [];
  const pad = (cell: string, i: number): string =>
    i === 0 ? cell.padEnd(widths[i] ?? 0) : cell.padStart(widths[i] ?? 0);
  return rows.map((row) => row.map(pad).join('  ')).join('\n');
}

/** A row for each size, under a heading row. */
export function outcomeRows({ series }: Report): Rows {
  const factions = series[0]?.factions.map(({ faction }) => FACTIONS[faction]) ?? [];
  return [
    ['Seats', "Mafia's share", ...factions, 'Draw', 'Timeout', 'Nights'],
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

const roleRows = ({ seats, roles }: SeriesReport): Rows => [
  [`${seats} seats`, 'Faction', 'Games', 'Wins'],
  ...roles.map(({ role, faction, wins }) => [
    capitalised(role),
    FACTIONS[faction],
    String(wins.of),
    withInterval(wins),
  ]),
];

export function asTable(report: Report): string {
  return [
    [capitalised(report.ruleset), ...conditions(report)].map(plain).join('\n'),
    ...report.series.map((series) => columns(roleRows(series))),
    // Last, so that it is what stays on the screen.
    columns(outcomeRows(report)),
    `${shareExplained(report)}\n${CAVEAT}`,
  ].join('\n\n');
}
