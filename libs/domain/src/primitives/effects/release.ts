import { eachSeat, effect } from '../primitive.js';

export const release = effect({
  name: 'release',
  example: '{ targets: 1, do: { release: target } }',
  purpose: 'help',
  stage: 'releases',
  before: 'locations',
  needs: ['locations'],
  compile: () =>
    eachSeat((phase, { rule }, seat) => {
      if (phase.atStart(seat).location === 'PRISON') phase.draft.emit('SentenceLifted', rule, { seat });
    }),
});
