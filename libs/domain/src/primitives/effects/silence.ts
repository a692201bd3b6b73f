import { sourceOf } from '../../engine/action.js';
import { eachSeat, effect } from '../primitive.js';

export const silence = effect({
  name: 'silence',
  example: '{ targets: 1, do: { silence: target } }',
  purpose: 'hinder',
  stage: 'information',
  compile: () =>
    eachSeat((phase, action, seat) => {
      const day = phase.start.phase.index + (phase.time === 'NIGHT' ? 1 : 2);
      const { alive, silencedIn } = phase.seat(seat);
      if (alive && silencedIn !== day) phase.draft.emit('Silenced', action.rule, { ...sourceOf(action), seat, day });
    }),
});
