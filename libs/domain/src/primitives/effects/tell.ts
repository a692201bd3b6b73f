import { z } from 'zod';
import { may } from '../../definition/terms.js';
import { eachSeat, effect } from '../primitive.js';

export const tell = effect({
  name: 'tell',
  about: 'A seat gets a private notice, which does not say from whom.',
  example: '{ targets: 1, do: { tell: target } }',
  purpose: 'other',
  stage: 'information',
  also: ['instant', 'deal'],
  options: () => ({
    that: may(
      z.enum(['affected', 'blocked', 'threatened']),
      'The notice. Left out: `affected`, which names the ability, or has its `says.affected`.',
    ),
  }),
  compile: ({ that = 'affected' }) =>
    eachSeat((phase, action, seat) => {
      if (that === 'affected') phase.tell(action, seat, { type: 'Affected', ability: action.ability });
      else phase.tell(action, seat, { type: that === 'blocked' ? 'Blocked' : 'Threatened' });
    }),
});
