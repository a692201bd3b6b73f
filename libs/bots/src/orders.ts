import { abilityOf, ascending, grantFor, type Intent, type Move, roleOf, worksConfined } from '#domain';
import { mentions, type Purpose, PURPOSES } from '#projections';
import { NOBODY } from './hearsay.js';
import type { Mind } from './mind.js';
import { DEFAULT_TACTICS } from './tactics/defaults.js';
import { CLASSIC } from './tactics/roles/classic.js';
import { CARD_PLAYS, NOIR } from './tactics/roles/noir.js';
import type { Choice, Playbook, Tactic } from './tactics/tactic.js';

/** They go by the codes of a role and its abilities, and so also serve a host's ruleset that borrows the role. */
export const PLAYBOOKS: readonly Playbook[] = [CLASSIC, NOIR];

const isFor = ({ ability, via }: Tactic, move: Move): boolean => move.ability === ability && move.via === (via ?? null);

/** Whether a move adds to a count that its role wins by. It is then worth making, whomever it harms. */
function scores({ snapshot: { ruleset }, role }: Mind, { ability }: Move): boolean {
  return (
    mentions(roleOf(ruleset, role.code).wins?.if, 'counter') &&
    abilityOf(ruleset, ability).effects.some(
      ({ primitive, part, on }) => primitive === 'count' && part === 'do' && on === 'self',
    )
  );
}

/** A role's own tactics, and then the default ones for the moves that those do not mention. */
function tacticsFor(mind: Mind, moves: readonly Move[]): Tactic[] {
  const { role, files, knowledge } = mind;
  const own = PLAYBOOKS.flatMap((playbook) => playbook.get(role.code) ?? []);
  const known = [...(knowledge.cards > 0 ? CARD_PLAYS : []), ...own];
  // A lender whose best use is known has no need of the others.
  const left = moves.filter(
    (move) => !known.some((tactic) => (move.via ? tactic.via === move.via : isFor(tactic, move))),
  );
  const purposeOf = ({ ability }: Move): number =>
    PURPOSES.indexOf(files.profile.abilities.get(ability)?.purposes[0] as Purpose);
  const defaults = left
    .sort((a, b) => purposeOf(a) - purposeOf(b))
    .flatMap((move) => {
      const purpose = scores(mind, move) ? 'other' : PURPOSES[purposeOf(move)];
      return purpose ? [{ ability: move.ability, via: move.via ?? undefined, aim: DEFAULT_TACTICS[purpose] }] : [];
    });
  return [...known, ...defaults];
}

/** As many of the chosen seats as the move takes, with the likeliest role for each guess that the choice leaves open. */
function orderFor(mind: Mind, move: Move, choice: Choice): Intent<'act'> | undefined {
  const { ability, via, targets: seats, roles: guesses } = move;
  const targets = (choice.targets ?? []).filter((seat) => seats.options.includes(seat)).slice(0, seats.max);
  const guessAt = (seat = mind.me): string =>
    mind.beliefs.likeliest(seat, ({ code }) => guesses.options.includes(code)).role;
  const roles = (
    choice.roles ?? Array.from({ length: guesses.max }, (_, i) => guessAt(guesses.per === 'SEAT' ? i + 1 : targets[i]))
  )
    .filter((role) => guesses.options.includes(role))
    .slice(0, guesses.max);
  if (targets.length < seats.min || roles.length < guesses.min) return undefined;
  const untracked = (choice.untracked ?? []).filter((code) => move.untracked.includes(code));
  return { type: 'act', ability, via, targets, roles, text: null, untracked };
}

/** After a threat, only what could be done from confinement goes unpunished. */
function safeMoves({ snapshot, role, knowledge, files }: Mind): Move[] {
  const moves = snapshot.moves().filter(({ text }) => text !== 'REQUIRED');
  if (files.threatenedIn !== knowledge.phase.index - 2) return moves;
  return moves.filter((move) => {
    const grant = grantFor(roleOf(snapshot.ruleset, role.code).grants, move);
    return !grant || worksConfined(grant);
  });
}

/** For each slot, the first of its tactics that applies. */
export function ordersOf(mind: Mind, among: (move: Move) => boolean = () => true): Intent<'act'>[] {
  const moves = safeMoves(mind).filter(among);
  const given = new Map<string, Intent<'act'>>();
  for (const tactic of moves.length > 0 ? tacticsFor(mind, moves) : []) {
    const move = moves.find((offer) => isFor(tactic, offer));
    const choice = move && !given.has(move.slot ?? move.ability) && tactic.aim(mind, move);
    const order = choice && orderFor(mind, move, choice);
    if (order) given.set(move.slot ?? move.ability, order);
  }
  return [...given.values()];
}

/** A gang that votes by night backs one victim: a human's, or else the lowest seat's. */
export function rally(mind: Mind): Intent<'act'>[] {
  const {
    hearsay: { ballots },
    files,
  } = mind;
  const voters = ascending(ballots.keys());
  const victim = ballots.get(voters.find((seat) => !mind.seat(seat).bot) ?? voters[0] ?? NOBODY);
  const order =
    victim && mind.knowledge.orders.find(({ ability }) => files.profile.abilities.get(ability)?.shared === 'ballot');
  if (!order || order.targets.includes(victim)) return [];
  const { slot, ...request } = order;
  const mayName = mind.snapshot.moves().some((move) => move.slot === slot && move.targets.options.includes(victim));
  return mayName ? [{ type: 'act', ...request, targets: [victim] }] : [];
}
