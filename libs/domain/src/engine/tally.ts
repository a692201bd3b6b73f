import { ascending } from '../table/vocabulary.js';

export interface Count {
  readonly seat: number;
  readonly votes: number;
}

export const tallyOf = (votes: ReadonlyMap<number, number>): Count[] =>
  ascending(votes.keys()).map((seat) => ({ seat, votes: votes.get(seat) ?? 0 }));

/** The seats with the most votes, if that is more than `toBeat`. */
export function mostVoted(tally: readonly Count[], toBeat = 0): number[] {
  const most = Math.max(toBeat + 1, ...tally.map(({ votes }) => votes));
  return tally.filter(({ votes }) => votes === most).map(({ seat }) => seat);
}
