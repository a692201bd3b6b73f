import { may, whole } from '../../definition/terms.js';
import { eachSeat, effect } from '../primitive.js';

export const intercept = effect({
  name: 'intercept',
  example: '{ targets: 1, do: { intercept: target } }',
  purpose: 'help',
  stage: 'protection',
  before: 'deaths',
  options: () => ({ strength: may(whole(1, 9), 'effectKeys.intercept.strength') }),
  compile: ({ strength = 1 }) =>
    eachSeat(({ harm }, action, seat) => harm.of(seat).guards.push({ by: action, strength })),
});
