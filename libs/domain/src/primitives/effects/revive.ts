import { sourceOf } from '../../engine/action.js';
import { fullHealth } from '../../table/settings.js';
import { eachSeat, effect } from '../primitive.js';

export const revive = effect({
  name: 'revive',
  about: 'A seat that was dead as the phase began lives again, free and at full health. Everybody is told.',
  example: '{ uses: 1, targets: { state: dead }, do: { revive: target } }',
  purpose: 'help',
  stage: 'revivals',
  after: 'deaths',
  compile: () =>
    eachSeat((phase, action, seat) => {
      if (phase.atStart(seat).alive || phase.seat(seat).alive) return;
      const health = fullHealth(phase.start.header.settings);
      phase.draft.emit('SeatRevived', action.rule, { seat, health, by: sourceOf(action) });
    }),
});
