import { eachSeat, effect } from '../primitive.js';

export const block = effect({
  name: 'block',
  example: '{ targets: 1, do: { block: target } }',
  purpose: 'hinder',
  stage: 'blocks',
  compile: () => eachSeat((phase, action, seat) => phase.orders.block(action, seat)),
});
