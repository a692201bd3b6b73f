import { isCardPlay } from '../../engine/orders.js';
import type { StepPrimitive } from '../primitive.js';
import { healing, locations, poison } from './confinement.js';
import { deaths } from './deaths.js';
import { decoys } from './decoys.js';
import { traces } from './traces.js';
import { execution, verdict } from './vote.js';

const spend: StepPrimitive = {
  name: 'spend',
  run: ({ orders }) => orders.spend(),
};

const cardCosts: StepPrimitive = {
  name: 'card-costs',
  run(phase) {
    for (const { self, ability, via } of phase.orders.standing.filter(isCardPlay)) {
      phase.count({ rule: 'N57', actor: self, ability: via ?? ability }, self, 'cards', -1);
    }
  },
};

export const STEPS: ReadonlyMap<string, StepPrimitive> = new Map(
  [verdict, execution, deaths, spend, traces, decoys, poison, healing, locations, cardCosts].map((step) => [
    step.name,
    step,
  ]),
);
