import { one, otherLiving } from '../../../table/ruleset.js';
import { type ClassicAbility, type ClassicRole, holds, refuseAnswer } from '../resolution.js';

const check: ClassicAbility = {
  code: 'check',
  rule: 'C8',
  targets: one(otherLiving),
  leavesHome: true,
  whenStopped: refuseAnswer,
  effects: { information: (night, play) => night.answer(play, night.factionOf(play.target) === 'MAFIA') },
};

export const commissioner: ClassicRole = { code: 'commissioner', faction: 'TOWN', sinful: true, grants: holds(check) };
