import { one, otherLiving } from '../../../table/ruleset.js';
import { type ClassicAbility, type ClassicRole, holds } from '../resolution.js';

const murder: ClassicAbility = {
  code: 'murder',
  rule: 'C17',
  targets: one(otherLiving),
  effects: { attacks: (night, play) => night.visit(play, play.target) },
};

export const maniac: ClassicRole = { code: 'maniac', faction: 'NEUTRAL', grants: holds(murder) };
