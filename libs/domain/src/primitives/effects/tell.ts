import { z } from 'zod';
import { may } from '../../definition/terms.js';
import { eachSeat, effect } from '../primitive.js';

export const tell = effect({
  name: 'tell',
  example: '{ targets: 1, do: { tell: target } }',
  purpose: 'other',
  stage: 'information',
  also: ['instant', 'deal'],
  options: () => ({
    that: may(z.enum(['affected', 'blocked', 'threatened']), 'effectKeys.tell.that'),
  }),
  compile: ({ that = 'affected' }) =>
    eachSeat((phase, action, seat) => {
      if (that === 'affected') phase.tell(action, seat, { type: 'Affected', ability: action.ability });
      else phase.tell(action, seat, { type: that === 'blocked' ? 'Blocked' : 'Threatened' });
    }),
});
