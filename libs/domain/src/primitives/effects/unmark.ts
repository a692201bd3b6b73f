import { abilityCode, may } from '../../definition/terms.js';
import { eachSeat, effect } from '../primitive.js';

export const unmark = effect({
  name: 'unmark',
  example: '{ targets: 1, do: { unmark: target, of: douse } }',
  purpose: 'help',
  stage: 'marks',
  also: ['instant'],
  options: () => ({ of: may(abilityCode, 'effectKeys.unmark.of') }),
  compile: ({ of }) => eachSeat((phase, { rule, ability }, seat) => phase.unmark(rule, seat, of ?? ability)),
});
