// Seats that settle on one order between them.
import type { Play } from '../engine/action.js';
import type { Resolution } from '../engine/resolution.js';
import { sideOf } from '../table/ruleset.js';

/** A seat's circle or, if it has none, its side. So two rival Mafias can have the same ability, and one order each. */
export function groupOf(phase: Resolution, seat: number): string {
  const role = phase.roleOf(seat);
  return role.circle ? `circle ${role.circle.code}` : sideOf(role, seat);
}

export const ordersOfGroup = (phase: Resolution, plays: readonly Play[], group: string, ability?: string): Play[] =>
  plays.filter((play) => play.ability === ability && groupOf(phase, play.self) === group);
