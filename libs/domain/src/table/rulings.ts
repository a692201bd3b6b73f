import type { Command } from './commands.js';
import { fullHealth } from './settings.js';
import type { Draft } from './draft.js';
import { namedSeat, requireModerator, requireRunning } from './offices.js';
import { illegal } from './refusal.js';
import type { Ruleset } from './ruleset.js';
import type { Seat } from './state.js';
import { requireTableRule, type TableRules, tableRulesOf } from './table-rules.js';
import type { Ruling } from './vocabulary.js';

export const rulingsOf = (ruleset: Ruleset, table: TableRules): Ruling[] => [
  ...new Set([...ruleset.rulings, ...table.rulings]),
];

export function moderate(draft: Draft, { by, seat, ruling, text, withdraw }: Command<'moderate'>): void {
  const { game, ruleset } = draft;
  requireModerator(game, by);
  requireRunning(game);
  const named = namedSeat(game, seat);
  if (!rulingsOf(ruleset, tableRulesOf(game)).includes(ruling)) throw illegal('T15', 'game.noSuchRuling', { ruling });
  if (withdraw || text !== undefined) requireTableRule(game, 'rulingsWithdrawn', 'H8');

  const ruled = { seat, ruling, ...(text !== undefined && { reason: text }) };
  const isPending = named.rulings.includes(ruling);
  if (withdraw) return isPending ? draft.emit('RulingWithdrawn', 'H8', ruled) : undefined;
  if (isPending) return;
  if (ruling !== 'REVIVE' && !named.alive) throw illegal('T15', 'seat.dead', { seat });
  if (ruling === 'REVIVE') {
    if (named.alive) throw illegal('H8', 'hosting.notDead', { seat });
    const returning = game.seats.filter(({ alive, rulings }) => alive || rulings.includes('REVIVE'));
    if (isRoleTaken(draft, named, returning)) throw illegal('H8', 'hosting.roleTaken', { seat });
  }
  draft.emit('RulingMade', tableRulesOf(game).rulings.includes(ruling) ? 'H8' : 'T15', ruled);
}

const isRoleTaken = (draft: Draft, seat: Seat, others: readonly Seat[]): boolean =>
  !draft.roleOf(seat).repeats && others.some(({ role }) => role === seat.role);

/** Comes after the phase's deaths and changes of role, one of which may have taken the seat's role. */
export function reviveSeats(draft: Draft): void {
  for (const seat of draft.game.seats.filter(({ alive, rulings }) => !alive && rulings.includes('REVIVE'))) {
    const { seats, header } = draft.game;
    const alive = seats.filter((other) => other.alive);
    if (isRoleTaken(draft, seat, alive)) draft.emit('RevivalFailed', 'H8', { seat: seat.number });
    else draft.emit('SeatRevived', 'H8', { seat: seat.number, health: fullHealth(header.settings) });
  }
}
