import { abilityCode, must } from '../../definition/terms.js';
import { isCardPlay } from '../../engine/orders.js';
import { countOf } from '../../table/state.js';
import { showGuises, showRole } from '../checks.js';
import { effect } from '../primitive.js';

export const readCards = effect({
  name: 'readCards',
  example: '{ passive: { readCards: others, passedBy: pass, when: night } }',
  purpose: 'learn',
  stage: 'croupier',
  needs: ['card-costs'],
  events: 4,
  options: () => ({ passedBy: must(abilityCode, 'effectKeys.readCards.passedBy') }),
  compile:
    ({ passedBy }) =>
    (phase, action, seats) => {
      const counts = phase.draft.game.seats.map((seat) => countOf(seat, 'cards'));
      phase.tell(action, action.self, { type: 'CardsCounted', ability: action.ability, counts });
      for (const number of seats) {
        const seat = phase.seat(number);
        const played = phase.orders.of(number).find(isCardPlay);
        if (countOf(seat, 'cards') >= (seat.alive ? 2 : 1)) showGuises(phase, action, number, 2, 'hand');
        if (played?.ability === passedBy) showGuises(phase, action, number, 1, 'pass');
        else if (played) showRole(phase, action, number);
      }
    },
  evidence: () => ({ notice: 'RoleLearned', truly: false }),
});
