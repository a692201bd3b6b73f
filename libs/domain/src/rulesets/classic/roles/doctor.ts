import { anyLiving, one } from '../../../table/ruleset.js';
import { type ClassicAbility, type ClassicRole, holds } from '../resolution.js';

const heal: ClassicAbility = {
  code: 'heal',
  rule: 'C9',
  targets: one(anyLiving),
  leavesHome: true,
  effects: { protection: (night, play) => night.protect(play, play.target) },
};

export const doctor: ClassicRole = { code: 'doctor', faction: 'TOWN', grants: holds(heal) };
