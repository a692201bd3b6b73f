import type { ClassicRole } from '../resolution.js';
import { boss } from './boss.js';
import { civilian } from './civilian.js';
import { commissioner } from './commissioner.js';
import { courtesan } from './courtesan.js';
import { doctor } from './doctor.js';
import { lawyer } from './lawyer.js';
import { mafioso } from './mafioso.js';
import { maniac } from './maniac.js';
import { mistress } from './mistress.js';
import { paranoid } from './paranoid.js';
import { priest } from './priest.js';
import { prosecutor } from './prosecutor.js';
import { son } from './son.js';
import { thief } from './thief.js';
import { witness } from './witness.js';

export const ROLES: readonly ClassicRole[] = [
  boss,
  mafioso,
  lawyer,
  civilian,
  commissioner,
  doctor,
  courtesan,
  prosecutor,
  priest,
  paranoid,
  witness,
  mistress,
  son,
  thief,
  maniac,
];
