import type { EffectName } from '../../definition/help.js';
import type { Finding } from '../../table/findings.js';
import type { Role } from '../../table/ruleset.js';
import { checkOptions, report, roleSeen } from '../checks.js';
import { effect, type EffectPrimitive } from '../primitive.js';

/** A check that tells something of the role that it sees. */
const check = <Notice extends 'RoleLearned' | 'FactionLearned'>(
  name: EffectName,
  notice: Notice,
  findingOf: (about: { type: Notice; ability: string; seat: number }, seen: Role) => Finding,
): EffectPrimitive =>
  effect({
    name,
    example: `{ targets: 1, do: { ${name}: target } }`,
    purpose: 'learn',
    stage: 'information',
    also: ['instant', 'deal'],
    options: checkOptions,
    compile: (options, compiler) =>
      report(options, compiler, (phase, { ability }, seat) =>
        findingOf({ type: notice, ability, seat }, roleSeen(phase, seat, options.truly)),
      ),
    evidence: ({ truly = false }) => ({ notice, truly }),
  });

export const learnRole = check('learnRole', 'RoleLearned', (about, { code }) => ({ ...about, role: code }));
export const learnFaction = check('learnFaction', 'FactionLearned', (about, { faction }) => ({ ...about, faction }));
