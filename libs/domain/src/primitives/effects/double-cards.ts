import { isCardPlay } from '../../engine/orders.js';
import { countOf } from '../../table/state.js';
import { eachSeat, effect } from '../primitive.js';

export const doubleCards = effect({
  name: 'doubleCards',
  example: '{ do: { doubleCards: everyone } }',
  purpose: 'other',
  stage: 'cards',
  needs: ['card-costs'],
  compile: () =>
    eachSeat((phase, action, number) => {
      const seat = phase.atStart(number);
      const played = phase.orders.of(number).some(isCardPlay);
      if (seat.alive && !played) phase.count(action, number, 'cards', countOf(seat, 'cards'));
    }),
});
