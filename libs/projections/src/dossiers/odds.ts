import { ascending, isRunning } from '#domain';
import type { Snapshot } from '../snapshot.js';
import { Deduction } from './deduction.js';
import { Files } from './files.js';

export interface RoleOdds {
  readonly role: string;
  readonly chance: number;
}

const ROUNDS = 40;

/** For each seat, the chance of each of the ruleset's roles, sorted by role. */
export function oddsOf(snapshot: Snapshot): RoleOdds[][] {
  const codes = ascending(snapshot.ruleset.roles.map(({ code }) => code));
  const { phase, seats } = snapshot.view;
  if (!isRunning(phase)) {
    return seats.map(({ role: shown }) =>
      codes.map((role) => ({ role, chance: shown === null ? 1 / codes.length : Number(role === shown) })),
    );
  }
  const deduction = new Deduction(new Files(snapshot));
  deduction.allowForTips();
  const places = new Map(deduction.cast.roles.map(({ code }, i) => [code, i]));
  return deduction.inference
    .solve(ROUNDS)
    .map((row) => codes.map((role) => ({ role, chance: row[places.get(role) ?? -1] ?? 0 })));
}
