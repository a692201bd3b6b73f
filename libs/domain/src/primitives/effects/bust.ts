import { abilityCode, must } from '../../definition/terms.js';
import { showRole } from '../checks.js';
import { effect } from '../primitive.js';

export const bust = effect({
  name: 'bust',
  example: '{ do: { bust: { alive: true, cards: { atLeast: 3 } }, passedBy: pass } }',
  purpose: 'harm',
  stage: 'bust',
  before: 'deaths',
  needs: ['card-costs'],
  events: 2,
  options: () => ({ passedBy: must(abilityCode, 'effectKeys.bust.passedBy') }),
  compile:
    ({ passedBy }) =>
    (phase, action, seats) => {
      for (const seat of seats) {
        phase.harm.of(seat).dooms.push(action);
        showRole(phase, action, seat);
      }
      for (const { self, ability, targets } of phase.orders.standing) {
        if (ability === passedBy && targets.some((seat) => seats.includes(seat))) phase.count(action, self, 'cards', 1);
      }
    },
  evidence: () => ({ notice: 'RoleLearned', truly: false }),
});
