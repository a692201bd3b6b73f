import { may, roleCode } from '../../definition/terms.js';
import { sourceOf } from '../../engine/action.js';
import { eachSeat, effect } from '../primitive.js';

export const disguise = effect({
  name: 'disguise',
  example: '{ targets: 1, do: { disguise: target, as: goon } }',
  purpose: 'disguise',
  stage: 'marks',
  options: () => ({ as: may(roleCode, 'effectKeys.disguise.as') }),
  lacks: ({ as }, { roles }) => !as && !roles && 'as',
  compile: ({ as }) =>
    eachSeat(({ draft, disguises }, action, seat) => {
      const role = as ?? action.roles[0];
      if (role === undefined) return;
      draft.emit('Disguised', action.rule, { ...sourceOf(action), seat, role });
      disguises.set(seat, role);
    }),
});
