import { may, whole } from '../../definition/terms.js';
import { sourceOf } from '../../engine/action.js';
import { eachSeat, effect } from '../primitive.js';

export const mark = effect({
  name: 'mark',
  about: "Leaves the ability's secret mark on a seat. From the next phase on, `whileMarked` acts on that seat.",
  example: '{ targets: 1, do: { mark: target, phases: 2 }, whileMarked: { kill: target, when: expires } }',
  purpose: 'other',
  stage: 'marks',
  also: ['instant', 'deal'],
  options: () => ({ phases: may(whole(0, 200), 'How many more phases it lasts. Left out: for good.') }),
  compile: ({ phases }) =>
    eachSeat((phase, action, seat) =>
      phase.draft.emit('Marked', action.rule, { ...sourceOf(action), seat, until: phase.until(phases) }),
    ),
});
