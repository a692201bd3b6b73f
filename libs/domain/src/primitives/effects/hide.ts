import { flag, may } from '../../definition/terms.js';
import { eachSeat, effect } from '../primitive.js';

export const hide = effect({
  name: 'hide',
  about: 'A seat is not at home in this phase, so attacks miss it.',
  example: '{ uses: 2, do: { hide: self, fromOrders: true } }',
  purpose: 'help',
  stage: 'absences',
  before: 'deaths',
  options: () => ({ fromOrders: may(flag, 'Any order of a later stage that names it is stopped, too.') }),
  compile: ({ fromOrders }) =>
    eachSeat(({ harm, orders }, action, seat) => {
      harm.of(seat).hiddenBy = action;
      if (fromOrders) orders.absent.add(seat);
    }),
});
