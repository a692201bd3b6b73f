import { z } from 'zod';
import { flag, must } from '../../definition/terms.js';
import { checkOptions, report } from '../checks.js';
import { effect } from '../primitive.js';

export const answer = effect({
  name: 'answer',
  example: '{ targets: 1, do: { answer: target, yes: { team: mafia } } }',
  purpose: 'learn',
  stage: 'information',
  also: ['instant', 'deal'],
  options: (grammar) => ({
    yes: must(z.union([grammar.condition, flag]), 'effectKeys.answer.yes'),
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
