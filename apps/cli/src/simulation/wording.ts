import type { Faction } from '#domain';
import type { Rate, Report } from '#simulation';

export const FACTIONS: Readonly<Record<Faction, string>> = {
  MAFIA: 'Mafia',
  LAW: 'Law',
  TOWN: 'Town',
  NEUTRAL: 'Neutral',
};

export const CAVEAT = 'This measures bots, not people.';

export const capitalised = (code: string): string => code.charAt(0).toUpperCase() + code.slice(1);

const points = (share: number): string => (100 * share).toFixed(1);

export const percent = ({ rate, of }: Rate): string => (of === 0 ? '-' : `${points(rate)}%`);

export const interval = ({ low, high }: Rate): string => `${points(low)}-${points(high)}`;

export const withInterval = (rate: Rate): string => `${percent(rate)} (${interval(rate)})`;

/** The Law, or the Town. */
export const lawfulName = ({ series }: Report): string =>
  series[0]?.factions.some(({ faction }) => faction === 'TOWN') ? FACTIONS.TOWN : FACTIONS.LAW;

/** What was played, a sentence each. */
export function conditions(report: Report): string[] {
  const { series, roles, moderated, settings, bots, seed } = report;
  const games = series[0]?.games.toLocaleString('en');
  const chosen = Object.entries(settings).map(([name, value]) => `${name} ${JSON.stringify(value)}`);
  return [
    `Games: ${games}${series.length > 1 ? ' at each size' : ''}${moderated ? ', with a moderator' : ''}. Seed: ${JSON.stringify(seed)}.`,
    `Roles: ${roles?.join(', ') ?? 'the default list'}. Settings: ${chosen.join(', ') || 'the defaults'}.`,
    `Bots: ${bots.mafia} for the Mafia, ${bots.law} for the ${lawfulName(report)}, ${bots.neutrals} for the Neutrals.`,
  ];
}

export const shareExplained = (report: Report): string =>
  `The Mafia's share is of the games that they or the ${lawfulName(report)} won. Ranges are 95% confidence intervals.`;
