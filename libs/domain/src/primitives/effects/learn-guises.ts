import { may, whole } from '../../definition/terms.js';
import { showGuises } from '../checks.js';
import { effect } from '../primitive.js';

export const learnGuises = effect({
  name: 'learnGuises',
  example: '{ targets: 1, do: { learnGuises: target, number: 2 } }',
  purpose: 'learn',
  stage: 'information',
  also: ['instant'],
  events: 2,
  options: () => ({ number: may(whole(1, 10), 'effectKeys.learnGuises.number') }),
  compile:
    ({ number = 1 }) =>
    (phase, action, seats) => {
      for (const seat of new Set(seats)) {
        showGuises(phase, action, seat, number * seats.filter((named) => named === seat).length);
      }
    },
  evidence: () => ({ notice: 'GuisesLearned', truly: false }),
});
