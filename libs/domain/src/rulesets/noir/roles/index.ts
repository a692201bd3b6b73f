import type { NoirRole } from '../resolution.js';
import { agent } from './agent.js';
import { boss } from './boss.js';
import { criminalist } from './criminalist.js';
import { detective } from './detective.js';
import { genius } from './genius.js';
import { joker } from './joker.js';
import { killer } from './killer.js';
import { maniac } from './maniac.js';
import { officer } from './officer.js';
import { policeman } from './policeman.js';
import { vigilante } from './vigilante.js';

export const ROLES: readonly NoirRole[] = [
  boss,
  killer,
  agent,
  officer,
  criminalist,
  detective,
  policeman,
  vigilante,
  maniac,
  genius,
  joker,
];
