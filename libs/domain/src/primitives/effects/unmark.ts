import { abilityCode, may } from '../../definition/terms.js';
import { eachSeat, effect } from '../primitive.js';

export const unmark = effect({
  name: 'unmark',
  about: "Lifts an ability's marks from a seat, whoever left them.",
  example: '{ targets: 1, do: { unmark: target, of: douse } }',
  purpose: 'help',
  stage: 'marks',
  also: ['instant'],
  options: () => ({ of: may(abilityCode, 'Whose marks. Left out: those of this ability.') }),
  compile: ({ of }) => eachSeat((phase, { rule, ability }, seat) => phase.unmark(rule, seat, of ?? ability)),
});
