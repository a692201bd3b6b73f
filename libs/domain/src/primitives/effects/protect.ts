import { may, whole } from '../../definition/terms.js';
import { sourceOf } from '../../engine/action.js';
import { eachSeat, effect } from '../primitive.js';

export const protect = effect({
  name: 'protect',
  example: '{ targets: 1, do: { protect: target } }',
  purpose: 'help',
  stage: 'protection',
  before: 'deaths',
  options: () => ({ strength: may(whole(1, 9), 'effectKeys.protect.strength') }),
  compile: ({ strength = 1 }) =>
    eachSeat(({ draft, harm }, action, seat) => {
      draft.emit('Protected', action.rule, { ...sourceOf(action), seat });
      harm.of(seat).shields.push({ by: action, strength });
    }),
});
