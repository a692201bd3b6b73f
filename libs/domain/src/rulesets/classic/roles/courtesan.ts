import { one, otherLiving } from '../../../table/ruleset.js';
import { type ClassicAbility, type ClassicRole, holds } from '../resolution.js';

const lure: ClassicAbility = {
  code: 'lure',
  rule: 'C10',
  targets: one(otherLiving),
  leavesHome: true,
  effects: {
    lure: (night, play) => night.away.set(play.target, play),
    client(night, play) {
      if (night.seat(play.actor).health === 0) night.reach(play, play.target);
    },
  },
};

export const courtesan: ClassicRole = { code: 'courtesan', faction: 'TOWN', sinful: true, grants: holds(lure) };
