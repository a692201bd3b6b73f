import type { Stages } from '../../table/resolution.js';
import { bury, executeLeader, reachVerdict } from '../../table/steps.js';
import { attackVictim, chooseVictim } from './gang.js';
import type { ClassicResolution, Stage } from './resolution.js';

/** C20. */
export const NIGHT: Stages<ClassicResolution, Stage> = [
  ['steal'],
  ['seduce'],
  ['orders'],
  ['gang', chooseVictim],
  ['lure'],
  ['protection'],
  ['attacks', attackVictim],
  ['client'],
  ['deaths', bury],
  ['information'],
  ['son'],
];

/** C21. */
export const DAY: Stages<ClassicResolution, Stage> = [
  ['votes', reachVerdict],
  ['reprieve', executeLeader],
  ['deaths', bury],
  ['son'],
];
