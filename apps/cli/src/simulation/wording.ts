import { type Faction, roleOf, type Ruleset } from '#domain';
import type { Rate, Report } from '#simulation';
import { LANG, t } from '#words/process';

export const factionName = (faction: Faction): string => t('common.faction', { faction });

export const roleName = (ruleset: Ruleset, role: string): string => roleOf(ruleset, role).name(LANG);

const points = (share: number): string => (100 * share).toFixed(1);

export const percent = ({ rate, of }: Rate): string => (of === 0 ? '-' : `${points(rate)}%`);

export const interval = ({ low, high }: Rate): string => `${points(low)}-${points(high)}`;

export const withInterval = (rate: Rate): string => `${percent(rate)} (${interval(rate)})`;

/** The Law, or the Town. */
const townOf = ({ series }: Pick<Report, 'series'>): Faction =>
  series[0]?.factions.some(({ faction }) => faction === 'TOWN') ? 'TOWN' : 'LAW';

/** What was played, a sentence each. */
export function conditions(report: Report): string[] {
  const { series, roles, moderated, settings, bots, seed } = report;
  const chosen = Object.entries(settings).map(([name, value]) => `${name} ${JSON.stringify(value)}`);
  return [
    t('simulate.played', { games: series[0]?.games ?? 0, sizes: series.length, moderated, seed: JSON.stringify(seed) }),
    t('simulate.table', {
      roles: roles?.join(', ') ?? t('simulate.defaultList'),
      settings: chosen.join(', ') || t('simulate.defaultSettings'),
    }),
    t('simulate.bots', { ...bots, town: townOf(report) }),
  ];
}

export const shareExplained = (report: Pick<Report, 'series'>): string =>
  t('simulate.shareExplained', { town: townOf(report) });
