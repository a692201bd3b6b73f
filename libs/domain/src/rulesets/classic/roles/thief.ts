import { one, otherLiving } from '../../../table/ruleset.js';
import { mafiaAsDealt } from '../gang.js';
import { type ClassicAbility, type ClassicRole, holds } from '../resolution.js';

const steal: ClassicAbility = {
  code: 'steal',
  rule: 'C19',
  targets: one(otherLiving),
  usesInGame: mafiaAsDealt,
  effects: { steal: (night, play) => night.stop(play, play.target) },
};

export const thief: ClassicRole = { code: 'thief', faction: 'TOWN', grants: holds(steal) };
