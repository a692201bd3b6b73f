import { abilityOf } from '../../table/ruleset.js';
import { eachSeat, effect } from '../primitive.js';

export const takeSecondRole = effect({
  name: 'takeSecondRole',
  example: '{ instant: true, uses: 1, roles: { only: { role: [cop, medic] } }, do: { takeSecondRole: self } }',
  purpose: 'other',
  stage: 'information',
  also: ['instant', 'deal'],
  events: 2,
  compile: (_, { ruleset }) =>
    eachSeat((phase, { rule, ability, roles }, seat) => {
      if (phase.seat(seat).secondRole !== null) return;
      const options = abilityOf(ruleset, ability).roles?.options ?? [];
      const role = roles[0] ?? phase.draft.draw({ actor: seat, ability }, 'second role', options, 1)[0];
      if (role !== undefined) phase.draft.emit('SecondRoleTaken', rule, { seat, role });
    }),
});
