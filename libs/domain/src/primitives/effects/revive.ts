import { MAX_SEATS } from '../../definition/terms.js';
import { sourceOf } from '../../engine/action.js';
import { revive as bringBack } from '../../table/rulings.js';
import { eachSeat, effect } from '../primitive.js';

export const revive = effect({
  name: 'revive',
  example: '{ uses: 1, targets: { state: dead }, do: { revive: target } }',
  purpose: 'help',
  stage: 'revivals',
  after: 'deaths',
  events: MAX_SEATS,
  compile: () =>
    eachSeat((phase, action, seat) => {
      if (phase.atStart(seat).alive || phase.seat(seat).alive) return;
      bringBack(phase.draft, action.rule, seat, sourceOf(action));
    }),
});
