import { checkOptions, report, roleSeen } from '../checks.js';
import { effect } from '../primitive.js';

export const learnRole = effect({
  name: 'learnRole',
  about: "Shows a seat's role: `RoleLearned`.",
  example: '{ targets: 1, do: { learnRole: target } }',
  purpose: 'learn',
  stage: 'information',
  also: ['instant', 'deal'],
  options: checkOptions,
  compile: (options, compiler) =>
    report(options, compiler, (phase, { ability }, seat) => ({
      type: 'RoleLearned',
      ability,
      seat,
      role: roleSeen(phase, seat, options.truly).code,
    })),
  evidence: ({ truly = false }) => ({ notice: 'RoleLearned', truly }),
});
