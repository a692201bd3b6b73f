import { effect } from '../primitive.js';

export const trace = effect({
  name: 'trace',
  example: '{ do: { trace: { visited: self } } }',
  purpose: 'other',
  stage: 'attacks',
  compile:
    () =>
    (phase, { rule, self }, seats) =>
      phase.leaveTraces(rule, self, seats),
});
