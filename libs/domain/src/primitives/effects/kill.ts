import { eachSeat, effect } from '../primitive.js';

export const kill = effect({
  name: 'kill',
  about: 'A seat dies, whatever its health or its protection.',
  example: '{ targets: 1, time: ANY, do: { kill: target, when: dies } }',
  purpose: 'harm',
  stage: 'attacks',
  before: 'deaths',
  compile: () => eachSeat((phase, action, seat) => phase.harm.of(seat).dooms.push(action)),
});
