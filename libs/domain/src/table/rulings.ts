import type { Command } from './commands.js';
import { fullHealth } from './settings.js';
import type { Draft } from './draft.js';
import type { Source } from './events.js';
import { namedSeat, requireModerator, requireRunning } from './guards.js';
import { illegal } from './refusal.js';
import { abilityOf, type Ruleset } from './ruleset.js';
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
    const alive = draft.game.seats.filter((other) => other.alive);
    if (isRoleTaken(draft, seat, alive)) draft.emit('RevivalFailed', 'H8', { seat: seat.number });
    else revive(draft, 'H8', seat.number);
  }
}

/** A dead seat lives again, free and at full health. */
export function revive(draft: Draft, rule: string, seat: number, by?: Source): void {
  draft.emit('SeatRevived', rule, { seat, health: fullHealth(draft.game.header.settings), ...(by && { by }) });
  const holds = draft
    .seat(seat)
    .marks.filter(({ ability }) => abilityOf(draft.ruleset, ability).markKeeps === 'in-hospital');
  for (const ability of new Set(holds.map((mark) => mark.ability))) draft.emit('MarkLifted', rule, { seat, ability });
  meetNewcomers(draft, rule, seat);
}

/** Briefs a revived seat and the newcomers to its circle on each other, since a newcomer meets only the living. */
function meetNewcomers(draft: Draft, rule: string, seat: number): void {
  const isStranger = (listener: number, other: number): boolean =>
    draft.seat(listener).briefing[other] !== draft.seat(other).role;
  const members = draft.circleOf(seat);
  const unknown = members.filter((member) => isStranger(seat, member));
  const unaware = members.filter((member) => isStranger(member, seat));
  draft.brief(rule, [seat], unknown);
  draft.brief(rule, unaware, [seat]);
}
