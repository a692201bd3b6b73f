import { type Resolution, sourceOf } from './resolution.js';
import { living } from './state.js';
import { ascending } from './vocabulary.js';

export interface Count {
  readonly seat: number;
  readonly votes: number;
}

export const tallyOf = (votes: ReadonlyMap<number, number>): Count[] =>
  ascending(votes.keys()).map((seat) => ({ seat, votes: votes.get(seat) ?? 0 }));

/** The seats with the most votes, if that is at least one. */
export function mostVoted(tally: readonly Count[]): number[] {
  const most = Math.max(1, ...tally.map(({ votes }) => votes));
  return tally.filter(({ votes }) => votes === most).map(({ seat }) => seat);
}

/** T10. The secret modifiers are in `votes` already. */
export function reachVerdict(day: Resolution): void {
  const { draft, start, votes } = day;
  for (const { ballot } of start.seats) if (ballot !== null) votes.set(ballot, (votes.get(ballot) ?? 0) + 1);
  const tally = tallyOf(votes);
  const tied = mostVoted(tally);
  const drawn = start.header.settings.tie === 'RANDOM' ? 1 : 0;
  day.leader = (tied.length > 1 ? draft.draw({}, 'tie', tied, drawn) : tied)[0] ?? null;
  draft.emit('VerdictReached', 'T10', { leader: day.leader, tally });
}

export function executeLeader(day: Resolution): void {
  if (day.leader !== null && !day.spared) day.doom({ rule: 'T10', actor: null, ability: 'execution' }, day.leader);
}

/** All of a phase's deaths come together, in seat order, so that their order tells nothing of their causes. */
export function bury(phase: Resolution): void {
  for (const { number, health, rulings } of living(phase.draft.game)) {
    if (rulings.includes('REMOVE')) phase.doom({ rule: 'T15', actor: null, ability: 'removal' }, number);
    const causes = [...(health === 0 ? phase.woundsOf(number) : []), ...(phase.doomed.get(number) ?? [])];
    if (causes[0]) phase.draft.emit('SeatDied', causes[0].rule, { seat: number, causes: causes.map(sourceOf) });
  }
}
