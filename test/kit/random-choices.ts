// Role lists, settings and orders at random.
import {
  checkRoles,
  type Game,
  type Intent,
  type Issuer,
  knowledgeOf,
  Legality,
  type Move,
  Refusal,
  type Seat,
  type Settings,
} from '#domain';
import type { Dice } from './dice.js';
import { account, rulesNamed, rulesOf } from './table.js';

export function randomRoles(dice: Dice, ruleset: string, size: number, moderated: boolean): string[] {
  const rules = rulesNamed(ruleset);
  const repeats = rules.roles.filter((role) => role.repeats);
  for (let attempt = 0; attempt < 1000; attempt++) {
    const extra = Array.from({ length: Math.max(2, size - rules.roles.length + 2) }, () => dice.pick(repeats));
    const codes = dice.some([...rules.roles, ...extra], size).map(({ code }) => code);
    if (unlessRefused(() => checkRoles(rules, codes, moderated))) return codes;
  }
  throw new Error(`${ruleset} admits no list of ${size} roles`);
}

export function randomSettings(dice: Dice, ruleset: string): Partial<Settings> {
  const { roles, defaults } = rulesNamed(ruleset);
  const codes = roles.map(({ code }) => code);
  const choices: Required<Settings> = {
    nightSeconds: dice.pick([0, 60]),
    daySeconds: dice.pick([0, 120]),
    maxNights: dice.between(2, 8),
    tie: 'RANDOM',
    revealRolesOnDeath: dice.chance(0.5),
    health: dice.between(1, 4),
    hospitalNights: dice.between(1, 3),
    prisonersVote: true,
    guises: dice.some(codes, 2).map((role) => ({ role, guises: dice.some(codes, dice.between(2, 4)) })),
    executor: false,
  };
  return Object.fromEntries(Object.entries(choices).filter(([name]) => name in defaults && dice.chance(0.3)));
}

/** An order that fits a move. With the `truth` (the roles in seat order), its guesses are right where they can be. */
export function randomOrder(dice: Dice, move: Move, truth?: readonly string[]): Intent<'act'> {
  const { ability, via, targets: seats, roles: guesses } = move;
  const count = dice.between(seats.min, seats.repeats ? seats.max : Math.min(seats.max, seats.options.length));
  const targets = seats.repeats
    ? Array.from({ length: count }, () => dice.pick(seats.options))
    : dice.some(seats.options, count);
  const roles = Array.from({ length: dice.between(guesses.min, guesses.max) }, (_, i) => {
    const right = truth?.[(guesses.per === 'SEAT' ? i + 1 : (targets[i] ?? 0)) - 1];
    return right && guesses.options.includes(right) ? right : dice.pick(guesses.options);
  });
  const text = move.text === 'REQUIRED' || (move.text === 'OPTIONAL' && dice.chance(0.5)) ? 'a note' : null;
  const untracked = move.untracked.filter(() => dice.chance(0.3));
  return { type: 'act', ability, via, targets, roles, text, untracked };
}

export const issuerOf = (seat: Seat): Issuer =>
  seat.account === null ? { kind: 'bot', seat: seat.number } : account(seat.account);

export const movesOf = (game: Game, seat: Seat): Move[] => new Legality(rulesOf(game), knowledgeOf(game, seat)).moves();

/** Whether it went through. Only a `Refusal` is caught. */
export function unlessRefused(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
