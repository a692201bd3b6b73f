import { kill } from '../gang.js';
import { type ClassicRole, holds } from '../resolution.js';

export const mafioso: ClassicRole = {
  code: 'mafioso',
  faction: 'MAFIA',
  repeats: true,
  inMafiaChat: true,
  grants: holds(kill),
};
