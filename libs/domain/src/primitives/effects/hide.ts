import { flag, may } from '../../definition/terms.js';
import { eachSeat, effect } from '../primitive.js';

export const hide = effect({
  name: 'hide',
  example: '{ uses: 2, do: { hide: self, fromOrders: true } }',
  purpose: 'help',
  stage: 'absences',
  before: 'deaths',
  options: () => ({ fromOrders: may(flag, 'effectKeys.hide.fromOrders') }),
  compile: ({ fromOrders }) =>
    eachSeat(({ harm, orders }, action, seat) => {
      harm.of(seat).hiddenBy = action;
      if (fromOrders) orders.absent.add(seat);
    }),
});
