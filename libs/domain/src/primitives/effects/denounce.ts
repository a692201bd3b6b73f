import { eachSeat, effect } from '../primitive.js';

export const denounce = effect({
  name: 'denounce',
  example: '{ instant: true, time: DAY, uses: 1, targets: 1, do: { denounce: target } }',
  purpose: 'hinder',
  stage: 'information',
  also: ['instant'],
  compile: () =>
    eachSeat(({ draft }, { rule, self }, accused) => draft.emit('Denounced', rule, { seat: self, accused })),
  evidence: () => ({ notice: 'Denounced' }),
});
