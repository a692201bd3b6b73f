import type { Game } from './state.js';

/** Whether a seat, or with null nobody, has open ballots from more than half of those who began the day alive (H10). */
export function isMajority({ seats, phase }: Game, target: number | null): boolean {
  const voters = seats.filter(({ alive, diedIn }) => alive || diedIn === phase.index);
  const ballots = voters.filter(({ ballot, sparing }) => (target === null ? sparing : ballot === target));
  return 2 * ballots.length > voters.length;
}

export const hasMajority = (game: Game): boolean =>
  game.phase.kind === 'DAY' && [null, ...game.seats.map(({ number }) => number)].some((to) => isMajority(game, to));
