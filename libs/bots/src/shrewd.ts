import { grantFor, type Intent, type Move, roleOf, worksConfined } from '#domain';
import { ballotOf } from './ballot.js';
import type { Bot } from './bot.js';
import { defence, openingClaims } from './claims.js';
import { Mind } from './mind.js';
import { simpleBot } from './simple.js';
import { CLASSIC } from './tactics/classic.js';
import { NOIR } from './tactics/noir.js';
import type { Playbook, Tactic } from './tactics/tactic.js';

export const PLAYBOOKS: Readonly<Record<string, Playbook>> = { classic: CLASSIC, noir: NOIR };

/** A bot that plays to win. */
export const newShrewdBot = (): Bot => (snapshot, turn, random) => {
  const { knowledge, ruleset } = snapshot;
  if (!knowledge?.role) return [];
  const tactics = PLAYBOOKS[ruleset.id]?.[knowledge.role];
  // A role that is new to the game still plays, until it has tactics.
  if (!tactics) return simpleBot(snapshot, turn, random);

  const mind = new Mind(snapshot, knowledge, roleOf(ruleset, knowledge.role), random);
  if (turn === 'order') return orders(mind, tactics, safeMoves(mind));
  if (turn === 'rally') return rally(mind);
  if (turn === 'speak') return openingClaims(mind);
  if (turn === 'defend') return defence(mind);

  const target = ballotOf(mind, turn);
  const byDay =
    turn === 'settle' &&
    mind.role.grants.some(({ ability }) => ability.time && tactics.some((t) => t.ability === ability.code));
  const ballot: Intent[] =
    target === undefined || target === mind.seat(mind.me).ballot ? [] : [{ type: 'vote', target }];
  return [...(byDay ? orders(mind, tactics, snapshot.moves()) : []), ...ballot];
};

/** The gang back one victim: a human's, or else the lowest seat's. */
function rally(mind: Mind): Intent<'act'>[] {
  const voters = mind.snapshot.view.seats.filter(({ ballot }) => ballot !== null);
  const victim = (voters.find(({ bot }) => !bot) ?? voters[0])?.ballot;
  const mine = mind.seat(mind.me).ballot;
  const order = mind.knowledge.orders.find((given) => grantFor(mind.role.grants, given)?.ability.isBallot);
  if (!order || !victim || victim === mine) return [];
  const { slot, ...request } = order;
  return [{ type: 'act', ...request, targets: [victim] }];
}

/** After a threat, only what could be done from confinement goes unpunished (N32). */
function safeMoves({ snapshot, role, knowledge }: Mind): Move[] {
  const lastNight = knowledge.phase.index - 2;
  if (!snapshot.notices().some(({ type, phase }) => type === 'Threatened' && phase === lastNight))
    return snapshot.moves();
  return snapshot.moves().filter((move) => {
    const grant = grantFor(role.grants, move);
    return !grant || worksConfined(grant);
  });
}

function orders(mind: Mind, tactics: readonly Tactic[], moves: readonly Move[]): Intent<'act'>[] {
  const filled = new Set<string>();
  const given: Intent<'act'>[] = [];
  for (const { ability, via = null, aim } of tactics) {
    const move = moves.find((offer) => offer.ability === ability && offer.via === via);
    const choice = move && !filled.has(move.slot ?? ability) && aim(mind, move);
    if (!choice) continue;
    filled.add(move.slot ?? ability);
    given.push({ type: 'act', ability, via, targets: [], roles: [], text: null, untracked: [], ...choice });
  }
  return given;
}
