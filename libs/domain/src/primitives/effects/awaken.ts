import { eachSeat, effect } from '../primitive.js';

export const awaken = effect({
  name: 'awaken',
  example: '{ passive: { awaken: self, if: { round: { atLeast: 3 } } } }',
  purpose: 'convert',
  stage: 'conversions',
  compile: () =>
    eachSeat((phase, { rule }, seat) => {
      const { alive, role, toldRole } = phase.seat(seat);
      if (alive && role !== toldRole) phase.draft.emit('RoleAssumed', rule, { seat, role });
    }),
});
