import escape from 'escape-html';
import type { Ruleset } from '#domain';
import type { Rate, Report, SeriesReport } from '#simulation';
import { t } from '#words/process';
import { factionName, interval, percent, roleName, withInterval } from './wording.js';

const at = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** A label, a track drawn by percentages, and the figure in words, so that it reads at any width and without the track. */
const row = (label: string, track: string, figure: string): string =>
  `<div class="row"><span>${escape(label)}</span><div class="track" aria-hidden="true">${track}</div><span>${figure}</span></div>`;

const span = (kind: string, from: number, to: number, title = ''): string =>
  `<i class="${kind}" style="left:${at(from)};width:${at(to - from)}" title="${escape(title)}"></i>`;

const AXIS = row(
  '',
  ['0', '25', '50', '75', '100%'].map((tick, i) => `<b style="left:${25 * i}%">${tick}</b>`).join(''),
  '',
);

const chart = (rows: readonly string[]): string => `<div class="chart">${rows.join('')}${AXIS}</div>`;

/** The Mafia's share at each size, against the band of fair tables. */
export const shareChart = ({ series }: Report): string =>
  chart(
    series.map(({ seats, mafiaShare: share }) => {
      const marks = span('range', share.low, share.high) + span('dot MAFIA', share.rate, share.rate);
      return row(
        t('simulate.seats', { seats }),
        span('fair', 0.4, 0.6) + marks,
        `${percent(share)} <small>${interval(share)}</small>`,
      );
    }),
  );

export function outcomeChart({ series }: Report): string {
  const parts = ({ factions, draws, timeouts }: SeriesReport): { kind: string; name: string; share: Rate }[] => [
    ...factions.map(({ faction, wins }) => ({ kind: faction, name: factionName(faction), share: wins })),
    { kind: 'DRAW', name: t('simulate.draw'), share: draws },
    { kind: 'TIMEOUT', name: t('simulate.timeout'), share: timeouts },
  ];
  const bars = series.map((one) => {
    let end = 0;
    const stacked = parts(one).map(({ kind, name, share }) =>
      span(`bar ${kind}`, end, (end += share.rate), `${name}: ${withInterval(share)}`),
    );
    return row(
      t('simulate.seats', { seats: one.seats }),
      stacked.join(''),
      `${one.nights.mean.toFixed(1)} <small>${t('simulate.meanNights')}</small>`,
    );
  });
  const legend = series
    .slice(0, 1)
    .flatMap(parts)
    .map(({ kind, name }) => `<span><i class="${kind}"></i>${name}</span>`);
  return `<p class="legend">${legend.join('')}</p>${chart(bars)}`;
}

export const roleChart = ({ roles }: SeriesReport, ruleset: Ruleset): string =>
  chart(
    roles
      .toSorted((a, b) => a.faction.localeCompare(b.faction))
      .map(({ role, faction, wins }) =>
        row(
          roleName(ruleset, role),
          span(`bar ${faction}`, 0, wins.rate, t('simulate.dealtIn', { games: wins.of })) +
            span('range', wins.low, wins.high),
          `${percent(wins)} <small>${interval(wins)}</small>`,
        ),
      ),
  );

export function lengthChart({ nights, games }: SeriesReport): string {
  const most = Math.max(...nights.games);
  const columns = nights.games.map(
    (count, i) =>
      `<div title="${t('simulate.gameCount', { games: count })}"><small>${count * 200 < games ? '' : `${Math.round((100 * count) / games)}%`}</small>` +
      `<i style="height:${at((0.72 * count) / most)}"></i>${i + 1}</div>`,
  );
  return `<div class="columns">${columns.join('')}</div>`;
}
