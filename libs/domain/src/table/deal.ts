import { runDealPassives } from '../engine/stages.js';
import type { Command } from './commands.js';
import type { Draft } from './draft.js';
import { requireHost, requireLobby } from './guards.js';
import { PERSONAS } from './personas.js';
import { beginPhase } from './phases.js';
import { illegal } from './refusal.js';
import { defaultRoles } from './role-lists.js';
import { roleOf } from './ruleset.js';
import { fullHealth } from './settings.js';
import { numbersOf } from './vocabulary.js';

export function startGame(draft: Draft, { by }: Command<'startGame'>): void {
  const { game, ruleset } = draft;
  const { header, setup, seats } = game;
  requireHost(game, by);
  requireLobby(game);
  if (seats.length < header.minSeats) {
    throw illegal('T3', 'seat.tooFewPlayers', { needed: header.minSeats, taken: seats.length });
  }

  const list = setup.roles ?? defaultRoles(draft);
  const roles = setup.fixedDeal ? list : draft.draw({}, 'deal', list, list.length);
  const toldRoles = roles.map((code) => roleOf(ruleset, code).takesItselfFor ?? code);
  draft.emit('RolesDealt', 'T4', { roles, toldRoles, health: fullHealth(header.settings) });
  introduce(draft);
  runDealPassives(draft);
  beginPhase(draft);
}

/** Tells the seats what the deal shows them. */
function introduce(draft: Draft): void {
  const { definition, briefing, rolesInPlayKnownTo: knowsRoles } = draft.ruleset;
  const { header, setup, seats } = draft.game;
  // In an anonymous game the seats have their personas already (H12).
  if (definition.personas && !header.settings.anonymous) {
    draft.emit('PersonasGiven', 'N2', { personas: draft.draw({}, 'personas', PERSONAS, seats.length) });
  }
  const isSecret = knowsRoles && (header.moderated || !setup.roles);
  const told = isSecret ? numbersOf(seats.filter((seat) => knowsRoles(draft.roleOf(seat)))) : null;
  draft.emit('RolesAnnounced', briefing.rule, { seats: told });
  for (const seat of seats) {
    const { knows } = draft.roleOf(seat);
    draft.brief(briefing.rule, [seat.number], numbersOf(seats.filter((other) => knows(draft.roleOf(other)))));
  }
}
