import fc from 'fast-check';
import { type Cause, decide, type Decision, evolveAll, type Game, type Intent, type Issuer, Refusal } from '#domain';
import type { Audience } from '#projections';
import { withDeadlines } from '../../apps/api/src/games/schedule.js';
import { randomRuleset } from '../kit/random-definitions.js';
import { account, adopt, rulesOf } from '../kit/table.js';

/** `LAW_EFFORT=50 npm test -- test/laws` plays fifty times the games. */
const EFFORT = Number(process.env.LAW_EFFORT ?? 1);

/** Every other game of a law has the settings and commands of H1 to H12. */
export const hosted = (seed: number) => ({ hosting: seed % 2 === 1 });

export const MODERATOR = account('moderator');

/** Checks `holds` on the same seeds in every run. A smaller seed is no simpler a game, so nothing is shrunk. */
export function forSeeds(runs: number, holds: (seed: number) => void): void {
  fc.assert(fc.property(fc.noBias(fc.nat()), holds), { seed: 1, numRuns: runs * EFFORT, endOnFailure: true });
}

export const BUILT_IN = ['noir', 'classic', 'gallery'];
/** "random" stands for definitions that are made from the seeds. */
export const EVERY_RULESET = [...BUILT_IN, 'random'];

/** Of a law's games, to keep the suite quick. */
const SHARES: Record<string, number> = { gallery: 0.5, random: 0.4 };

const randomIds: string[] = [];

/** Checks `holds` on a ruleset, or on a few random ones, which every law of a file shares. */
export function forGames(ruleset: string, runs: number, holds: (ruleset: string, seed: number) => void): void {
  const share = Math.ceil(runs * (SHARES[ruleset] ?? 1));
  if (ruleset !== 'random') return forSeeds(share, (seed) => holds(ruleset, seed));
  forSeeds(share, (seed) => {
    const which = (seed >> 1) % (6 * EFFORT);
    holds((randomIds[which] ??= adopt(randomRuleset(which))), seed);
  });
}

export function law(
  title: string,
  runs: number,
  holds: (ruleset: string, seed: number) => void,
  rulesets = EVERY_RULESET,
): void {
  test.each(rulesets)(`${title} (%s)`, (ruleset) => forGames(ruleset, runs, holds));
}

export const audiencesOf = ({ seats }: Game): Audience[] => [
  'spectator',
  'moderator',
  ...seats.map(({ number }) => number),
];

export const causeOf = (game: Game, by: Issuer, intent: Intent): Cause => ({
  command: { ...intent, by },
  at: game.lastCommandAt,
});

export type Trial = Decision & { readonly game: Game };

/** What a command would do, with no table changed. */
export function trial(game: Game, cause: Cause): Trial | Refusal {
  try {
    const timed = { command: withDeadlines(game, cause.command, cause.at), at: cause.at };
    const decision = { ...timed, events: decide(rulesOf(game), game, timed) };
    return { ...decision, game: evolveAll(game, decision) };
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** A trial that must go through. */
export function suppose(game: Game, by: Issuer, intent: Intent): Trial {
  const result = trial(game, causeOf(game, by, intent));
  if (result instanceof Refusal) throw result;
  return result;
}

export const accepts = (game: Game, by: Issuer, intent: Intent): boolean =>
  !(trial(game, causeOf(game, by, intent)) instanceof Refusal);
