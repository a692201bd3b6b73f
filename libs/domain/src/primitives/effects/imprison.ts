import { may, whole } from '../../definition/terms.js';
import { sourceOf } from '../../engine/action.js';
import { eachSeat, effect } from '../primitive.js';

export const imprison = effect({
  name: 'imprison',
  example: '{ targets: 1, do: { imprison: target, phases: 2 } }',
  purpose: 'hinder',
  stage: 'sentences',
  before: 'locations',
  needs: ['locations'],
  options: () => ({ phases: may(whole(1, 200), 'effectKeys.imprison.phases') }),
  compile: ({ phases }) =>
    eachSeat((phase, action, seat) => {
      const sentence = { ...sourceOf(action), seat };
      const shelter = phase.sheltered.get(seat);
      if (shelter) phase.draft.emit('SentenceAverted', shelter.rule, sentence);
      else if (phase.seat(seat).alive) {
        phase.draft.emit('Sentenced', action.rule, { ...sentence, until: phase.until(phases) });
      }
    }),
});
