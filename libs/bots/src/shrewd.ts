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

/** Plays to win: orders by night; by day it speaks in its first turn, and votes in each later one. */
export const shrewdBot: Bot = (snapshot, turn, random) => {
  const { knowledge, ruleset } = snapshot;
  if (!knowledge?.role) return [];
  const tactics = PLAYBOOKS[ruleset.id]?.[knowledge.role];
  // A role that is new to the game still plays, until it has tactics.
  if (!tactics) return simpleBot(snapshot, turn, random);

  const mind = new Mind(snapshot, knowledge, roleOf(ruleset, knowledge.role), random);
  if (knowledge.phase.kind === 'NIGHT') return orders(mind, tactics, safeMoves(mind));
  if (turn === 1) return openingClaims(mind);

  const target = ballotOf(mind);
  const byDay = mind.role.grants.some(({ ability }) => ability.time && tactics.some((t) => t.ability === ability.code));
  const ballot: Intent[] =
    target === undefined || target === mind.seat(mind.me).ballot ? [] : [{ type: 'vote', target }];
  return [...defence(mind), ...(byDay ? orders(mind, tactics, snapshot.moves()) : []), ...ballot];
};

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
