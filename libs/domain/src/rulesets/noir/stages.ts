import type { Stages } from '../../table/resolution.js';
import { bury, executeLeader, reachVerdict } from '../../table/steps.js';
import { payForPlays } from './cards.js';
import { heal, poison, relocate } from './confinement.js';
import type { NoirResolution, Stage } from './resolution.js';
import { chooseDecoys, layTraces } from './suspects.js';

/** N70. */
export const NIGHT: Stages<NoirResolution, Stage> = [
  // A blocked order spends nothing (N20).
  ['block', (night) => night.spend()],
  ['disguise'],
  ['bluff'],
  ['frame', layTraces],
  ['protection'],
  ['damage'],
  ['poison', poison],
  ['cards', payForPlays],
  ['bust'],
  ['all-in'],
  ['deaths', bury],
  ['aftermath', chooseDecoys],
  ['release', heal],
  ['sentences', relocate],
  ['information'],
  ['croupier'],
];

/** N71. */
export const DAY: Stages<NoirResolution, Stage> = [
  ['block', (day) => day.spend()],
  ['votes', reachVerdict],
  ['reprieve', executeLeader],
  ['all-in'],
  ['poison', poison],
  ['deaths', bury],
  ['aftermath', chooseDecoys],
  ['sentences', relocate],
];
