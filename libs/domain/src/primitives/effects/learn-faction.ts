import { checkOptions, report, roleSeen } from '../checks.js';
import { effect } from '../primitive.js';

export const learnFaction = effect({
  name: 'learnFaction',
  about: "Shows a seat's faction: `FactionLearned`.",
  example: '{ targets: 1, do: { learnFaction: target } }',
  purpose: 'learn',
  stage: 'information',
  also: ['instant', 'deal'],
  options: checkOptions,
  compile: (options, compiler) =>
    report(options, compiler, (phase, { ability }, seat) => ({
      type: 'FactionLearned',
      ability,
      seat,
      faction: roleSeen(phase, seat, options.truly).faction,
    })),
  evidence: ({ truly = false }) => ({ notice: 'FactionLearned', truly }),
});
