import { z } from 'zod';
import { flag } from '../../definition/terms.js';
import { checkOptions, report } from '../checks.js';
import { effect } from '../primitive.js';

export const answer = effect({
  name: 'answer',
  about: 'Gives a yes or a no about a seat: `Answered`.',
  example: '{ targets: 1, do: { answer: target, yes: { team: mafia } } }',
  purpose: 'learn',
  stage: 'information',
  also: ['instant', 'deal'],
  options: (grammar) => ({
    yes: z.union([grammar.condition, flag]).describe('When the answer is yes; or always (`true`), or never (`false`).'),
    ...checkOptions(grammar),
  }),
  compile({ yes, ...options }, compiler) {
    const test = typeof yes === 'boolean' ? () => yes : compiler.checking(options.truly).test(yes);
    return report(options, compiler, (phase, action, seat) => ({
      type: 'Answered',
      ability: action.ability,
      seat,
      yes: test(phase, action, seat),
    }));
  },
  evidence: ({ yes, truly = false }, compiler) => ({
    notice: 'Answered',
    truly,
    yes: typeof yes === 'boolean' ? () => yes : compiler.checking(truly).ofRole(yes),
  }),
});
