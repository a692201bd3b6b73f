import { code, flag, may, shortText, whole } from '../../definition/terms.js';
import { countOf } from '../../table/state.js';
import { eachSeat, effect } from '../primitive.js';

export const count = effect({
  name: 'count',
  about:
    "Changes one of a seat's counters, which start at 0. A seat is told its `cards`, its `plans`, and those that have a `shownAs`.",
  example: '{ passive: { count: self, counter: nights, when: night } }',
  purpose: 'other',
  stage: 'information',
  also: ['deal'],
  options: () => ({
    counter: code.describe('Its name.'),
    shownAs: may(
      shortText,
      'What players call it. Each seat then sees its own count, whatever changes it. Left out: it is secret.',
    ),
    by: may(whole(-100, 100), 'The change. Left out: 1.'),
    reset: may(flag, 'It goes back to 0 instead.'),
  }),
  compile: ({ counter, by = 1, reset }) =>
    eachSeat((phase, action, seat) =>
      phase.count(action, seat, counter, reset ? -countOf(phase.seat(seat), counter) : by),
    ),
});
