import { MAX_SEATS } from '../../definition/terms.js';
import { eachSeat, effect } from '../primitive.js';

export const kill = effect({
  name: 'kill',
  example: '{ targets: 1, time: ANY, do: { kill: target, when: dies } }',
  purpose: 'harm',
  stage: 'attacks',
  before: 'deaths',
  compile: () =>
    eachSeat(({ harm }, action, seat) => {
      const { dooms } = harm.of(seat);
      // A death's event lists its causes, and must stay small enough to store.
      if (dooms.length < MAX_SEATS) dooms.push(action);
    }),
});
