import { sourceOf } from '../../engine/action.js';
import { eachSeat, effect } from '../primitive.js';

export const spare = effect({
  name: 'spare',
  example: '{ time: DAY, uses: 1, targets: 1, do: { spare: target } }',
  purpose: 'help',
  stage: 'reprieves',
  after: 'verdict',
  before: 'execution',
  compile: () =>
    eachSeat((phase, action, seat) => {
      if (phase.leader !== seat) return;
      phase.draft.emit('LeaderSpared', action.rule, { ...sourceOf(action), seat });
      phase.spared = true;
    }),
});
