import { eachSeat, effect } from '../primitive.js';

export const expose = effect({
  name: 'expose',
  example: '{ instant: true, time: DAY, uses: 1, do: { expose: self } }',
  purpose: 'other',
  stage: 'information',
  also: ['instant', 'deal'],
  compile: () =>
    eachSeat((phase, { rule, ability }, seat) => {
      if (phase.isFirst('expose', ability, seat)) phase.draft.emit('Exposed', rule, { seat, ability });
    }),
  evidence: () => ({ notice: 'Exposed' }),
});
