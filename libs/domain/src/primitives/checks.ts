// What the primitives that give information have in common.
import type { z } from 'zod';
import { flag, may } from '../definition/terms.js';
import type { Action } from '../engine/action.js';
import type { Resolution } from '../engine/resolution.js';
import type { Finding } from '../table/findings.js';
import { guisesOf, type Role } from '../table/ruleset.js';
import { ascending } from '../table/vocabulary.js';
import { type Apply, type Compiler, eachSeat, type Grammar, type Who } from './primitive.js';

interface CheckOptions {
  readonly truly?: boolean;
  readonly to?: Who;
}

export const checkOptions = ({
  who,
}: Grammar): { truly: z.ZodOptional<typeof flag>; to: z.ZodOptional<Grammar['who']> } => ({
  truly: may(flag, 'check.truly'),
  to: may(who, 'check.to'),
});

export const roleSeen = (phase: Resolution, seat: number, truly: boolean | undefined): Role =>
  truly ? phase.roleOf(seat) : phase.appearanceOf(seat);

/** Tells what is found about each seat, if anything is. */
export function report(
  { to = 'self' }: CheckOptions,
  compiler: Compiler,
  find: (phase: Resolution, action: Action, seat: number) => Finding | undefined,
): Apply {
  const listeners = compiler.audience(to);
  return eachSeat((phase, action, seat) => {
    const finding = find(phase, action, seat);
    if (finding) for (const listener of listeners(phase, action)) phase.tell(action, listener, finding);
  });
}

/** Draws some of the guises of a seat's apparent role. A role that has none is shown as itself. */
export function showGuises(phase: Resolution, action: Action, seat: number, count: number, purpose = 'guises'): void {
  const { code } = phase.appearanceOf(seat);
  const worn = guisesOf(phase.start.header.settings, code);
  const guises =
    worn.length > 0 ? ascending(phase.draft.draw({ ...action, about: seat }, purpose, worn, count)) : [code];
  phase.tell(action, action.self, { type: 'GuisesLearned', ability: action.ability, seat, guises });
}

export function showRole(phase: Resolution, action: Action, seat: number): void {
  const { code: role } = phase.appearanceOf(seat);
  phase.tell(action, action.self, { type: 'RoleLearned', ability: action.ability, seat, role });
}
