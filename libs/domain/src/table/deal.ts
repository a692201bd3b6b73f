import type { Command } from './commands.js';
import type { Draft } from './draft.js';
import { requireHost, requireLobby } from './offices.js';
import { beginPhase } from './phases.js';
import { illegal } from './refusal.js';
import { roleOf } from './ruleset.js';
import type { Settings } from './vocabulary.js';

export const fullHealth = ({ health = 1 }: Settings): number => health;

export function startGame(draft: Draft, { by }: Command<'startGame'>): void {
  const { game, ruleset } = draft;
  const { header, setup, seats } = game;
  requireHost(game, by);
  requireLobby(game);
  if (seats.length < header.minSeats) {
    throw illegal('T3', 'seat.tooFewPlayers', { needed: header.minSeats, taken: seats.length });
  }

  const list = setup.roles ?? ruleset.defaultRoles(draft);
  const roles = setup.fixedDeal ? list : draft.draw({}, 'deal', list, list.length);
  const toldRoles = roles.map((code) => roleOf(ruleset, code).takesItselfFor ?? code);
  draft.emit('RolesDealt', 'T4', { roles, toldRoles, health: fullHealth(header.settings) });
  ruleset.afterDeal(draft);
  beginPhase(draft);
}
