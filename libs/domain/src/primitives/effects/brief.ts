import { ascending } from '../../table/vocabulary.js';
import { effect } from '../primitive.js';

export const brief = effect({
  name: 'brief',
  about: 'Tells a seat the true roles of some others, as the deal tells a circle.',
  example: '{ targets: 1, do: { brief: target, on: self } }',
  purpose: 'other',
  stage: 'information',
  also: ['deal'],
  options: ({ who }) => ({ on: who.describe('Whose roles.') }),
  compile({ on }, compiler) {
    const select = compiler.audience(on);
    return (phase, action, seats) => phase.draft.brief(action.rule, seats, ascending(new Set(select(phase, action))));
  },
});
