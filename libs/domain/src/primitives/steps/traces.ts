import type { Play } from '../../engine/action.js';
import type { Resolution } from '../../engine/resolution.js';
import type { StepPrimitive } from '../primitive.js';

const isTraceless = (phase: Resolution, { used, self, targets, roles }: Play): boolean =>
  used.traceless === 'if-guessed' ? phase.atStart(targets[0] ?? self).role === roles[0] : used.traceless;

export const traces: StepPrimitive = {
  name: 'traces',
  run(phase) {
    for (const play of phase.orders.standing) {
      const untracked = phase.orders
        .of(play.self)
        .some(({ order }) => order.untracked.some((code) => code === play.ability || code === play.via));
      if (play.actor === null || untracked || isTraceless(phase, play)) continue;
      phase.leaveTraces('N14', play.actor, play.targets);
    }
  },
};
