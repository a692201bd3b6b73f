import { may, whole } from '../../definition/terms.js';
import { sourceOf } from '../../engine/action.js';
import { eachSeat, effect } from '../primitive.js';

export const mark = effect({
  name: 'mark',
  example: '{ targets: 1, do: { mark: target, phases: 2 }, whileMarked: { kill: target, when: expires } }',
  purpose: 'other',
  stage: 'marks',
  also: ['instant', 'deal'],
  options: () => ({ phases: may(whole(0, 200), 'effectKeys.mark.phases') }),
  compile: ({ phases }) =>
    eachSeat((phase, action, seat) =>
      phase.draft.emit('Marked', action.rule, { ...sourceOf(action), seat, until: phase.until(phases) }),
    ),
});
