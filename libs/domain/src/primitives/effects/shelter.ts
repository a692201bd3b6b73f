import { eachSeat, effect } from '../primitive.js';

export const shelter = effect({
  name: 'shelter',
  example: '{ targets: 1, do: { shelter: target } }',
  purpose: 'help',
  stage: 'marks',
  compile: () => eachSeat(({ sheltered }, action, seat) => sheltered.set(seat, action)),
});
