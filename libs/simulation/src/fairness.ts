import type { Faction } from '#domain';
import { type Rate, rateOf, type SeriesReport } from './report.js';

/** A table is fair within this much of an even share, if no Neutral wins too often by itself, and few games time out. */
const FAIR = { margin: 0.1, neutral: 0.25, timeouts: 0.02 };

const hasMafia = ({ roles }: SeriesReport): boolean => roles.some(({ faction }) => faction === 'MAFIA');

const townOf = ({ factions }: SeriesReport): SeriesReport['factions'][number] | undefined =>
  factions.find(({ faction }) => faction === 'TOWN' || faction === 'LAW');

/** The Mafia's share; at a table with no Mafia, that of the Neutrals who stand in for them. */
export function shareOf(report: SeriesReport): Rate {
  if (hasMafia(report)) return report.mafiaShare;
  const neutral = report.factions.find(({ faction }) => faction === 'NEUTRAL')?.wins.count ?? 0;
  return rateOf(neutral, neutral + (townOf(report)?.wins.count ?? 0));
}

const neutralExcess = (report: SeriesReport): number =>
  hasMafia(report) ? Math.max(0, ...report.roles.map(({ endsGame }) => endsGame.rate - FAIR.neutral)) : 0;

/** The faction that a table favours. Null if it is fair, or if no game was won. */
export function leanOf(report: SeriesReport): Faction | null {
  const { rate, of } = shareOf(report);
  if (neutralExcess(report) > 0) return 'NEUTRAL';
  if (of === 0 || Math.abs(rate - 0.5) <= FAIR.margin) return null;
  return rate < 0.5 ? (townOf(report)?.faction ?? null) : hasMafia(report) ? 'MAFIA' : 'NEUTRAL';
}

/** 0 for a table that could not be fairer. */
export const unfairnessOf = (report: SeriesReport): number =>
  Math.abs(shareOf(report).rate - 0.5) +
  2 * neutralExcess(report) +
  2 * Math.max(0, report.timeouts.rate - FAIR.timeouts);
