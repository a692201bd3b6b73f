import { eachSeat, effect } from '../primitive.js';

export const awaken = effect({
  name: 'awaken',
  about: 'A living seat that takes itself for another role is told its own, and can use its abilities from then on.',
  example: '{ passive: { awaken: self, if: { round: { atLeast: 3 } } } }',
  purpose: 'convert',
  stage: 'conversions',
  compile: () =>
    eachSeat((phase, { rule }, seat) => {
      const { alive, role, toldRole } = phase.seat(seat);
      if (alive && role !== toldRole) phase.draft.emit('RoleAssumed', rule, { seat, role });
    }),
});
