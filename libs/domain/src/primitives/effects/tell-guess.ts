import { eachSeat, effect } from '../primitive.js';

export const tellGuess = effect({
  name: 'tellGuess',
  example: '{ roles: { per: SEAT }, do: { tellGuess: others } }',
  purpose: 'other',
  stage: 'information',
  compile: () =>
    eachSeat((phase, action, seat) => {
      const role = action.roles[action.targets.length > 0 ? action.targets.indexOf(seat) : seat - 1];
      if (role !== undefined) phase.tell(action, seat, { type: 'Named', role });
    }),
});
