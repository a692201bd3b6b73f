import { code, flag, may, must, shortText, whole } from '../../definition/terms.js';
import { countOf } from '../../table/state.js';
import { eachSeat, effect } from '../primitive.js';

export const count = effect({
  name: 'count',
  example: '{ passive: { count: self, counter: nights, when: night } }',
  purpose: 'other',
  stage: 'information',
  also: ['deal'],
  options: () => ({
    counter: must(code, 'effectKeys.count.counter'),
    shownAs: may(shortText, 'effectKeys.count.shownAs'),
    by: may(whole(-100, 100), 'effectKeys.count.by'),
    reset: may(flag, 'effectKeys.count.reset'),
  }),
  compile: ({ counter, by = 1, reset }) =>
    eachSeat((phase, action, seat) =>
      phase.count(action, seat, counter, reset ? -countOf(phase.seat(seat), counter) : by),
    ),
});
