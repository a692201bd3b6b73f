import { countOf } from '../../table/state.js';
import { eachSeat, effect } from '../primitive.js';

export const foldCards = effect({
  name: 'foldCards',
  example: '{ do: { foldCards: self } }',
  purpose: 'other',
  stage: 'cards',
  needs: ['card-costs'],
  compile: () =>
    eachSeat((phase, action, seat) =>
      phase.count(action, seat, 'cards', Math.min(0, 1 - countOf(phase.atStart(seat), 'cards'))),
    ),
});
