import type { Move } from '#domain';
import { pick } from '../bot.js';
import type { Mind } from '../mind.js';

export interface Choice {
  /** The best first. The order names as many as it can. */
  readonly targets?: readonly number[];
  readonly roles?: readonly string[];
  readonly untracked?: readonly string[];
}

/** How to use an ability now; nothing if it is not worth using. */
export type Aim = (mind: Mind, move: Move) => Choice | undefined;

/** A role lists its tactics from the best down, and each slot takes the first that applies. */
export interface Tactic {
  readonly ability: string;
  readonly via?: string;
  readonly aim: Aim;
}

export type Tactics = Readonly<Record<string, readonly Tactic[]>>;

/** By role. */
export type Playbook = ReadonlyMap<string, readonly Tactic[]>;

export const playbook = (tactics: Tactics): Playbook => new Map(Object.entries(tactics));

export const use = (ability: string, aim: Aim = () => ({})): Tactic => ({ ability, aim });

/** Keeps the default tactics from an ability that is not worth its cost. */
export const never = (ability: string): Tactic => use(ability, () => undefined);

export const via = (lender: string, ...tactics: readonly Tactic[]): Tactic[] =>
  tactics.map((tactic) => ({ ...tactic, via: lender }));

export const when = (applies: (mind: Mind) => boolean, tactic: Tactic): Tactic => ({
  ...tactic,
  aim: (mind, move) => (applies(mind) ? tactic.aim(mind, move) : undefined),
});

export type Score = (mind: Mind, seat: number) => number;

/** The seats that a move may name, less its own and its allies', the best first. */
export const ranked = (mind: Mind, move: Move, score: Score, least?: number): number[] =>
  mind.rank(
    move.targets.options.filter((seat) => seat !== mind.me && !mind.isAlly(seat)),
    (seat) => score(mind, seat),
    least,
  );

/** At the stranger that scores best, if that is above `least`. */
export const at =
  (score: Score, least?: number): Aim =>
  (mind, move) => {
    const [target] = ranked(mind, move, score, least);
    return target === undefined ? undefined : { targets: [target] };
  };

/** As `at`, naming the target's likeliest role. */
export const guessingAt =
  (score: Score, least?: number): Aim =>
  (mind, move) => {
    const [target] = ranked(mind, move, score, least);
    if (target === undefined) return undefined;
    const { role } = mind.beliefs.likeliest(target, ({ code }) => move.roles.options.includes(code));
    return { targets: [target], roles: [role] };
  };

export const suspicion: Score = ({ beliefs }, seat) => beliefs.hostile(seat);

/** How surely it could name a seat's role. */
export const certainty: Score = ({ beliefs }, seat) => beliefs.likeliest(seat).chance;

/** 1 for a seat that has accused it or an ally. */
export const grudge: Score = ({ hearsay, me, allies }, seat) =>
  Number([me, ...allies].some((accused) => hearsay.accusersOf(accused).includes(seat)));

export const isAccused = ({ hearsay, me }: Mind, seat = me): boolean => hearsay.accusersOf(seat).length > 0;

/** Any of the town's roles: a guise that is nobody's would be a confession. */
export const cover: Aim = ({ cast, me, random }) => {
  const roles = cast.roles.filter(({ stance }) => stance === 'town');
  return { targets: [me], roles: [pick(roles, random)?.code ?? ''] };
};
