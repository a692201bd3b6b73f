import { must } from '../../definition/terms.js';
import { ascending } from '../../table/vocabulary.js';
import { effect } from '../primitive.js';

export const brief = effect({
  name: 'brief',
  example: '{ targets: 1, do: { brief: target, on: self } }',
  purpose: 'other',
  stage: 'information',
  also: ['deal'],
  options: ({ who }) => ({ on: must(who, 'effectKeys.brief.on') }),
  compile({ on }, compiler) {
    const select = compiler.audience(on);
    return (phase, action, seats) => phase.draft.brief(action.rule, seats, ascending(new Set(select(phase, action))));
  },
});
