import { effect } from '../primitive.js';

export const trace = effect({
  name: 'trace',
  about: 'Leaves the trace of `self` on a seat, as an order does on its targets (N14).',
  example: '{ do: { trace: { visited: self } } }',
  purpose: 'other',
  stage: 'attacks',
  compile:
    () =>
    (phase, { rule, self }, seats) =>
      phase.leaveTraces(rule, self, seats),
});
