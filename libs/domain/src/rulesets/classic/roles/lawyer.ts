import { one } from '../../../table/ruleset.js';
import { gangAsDealt, outsideGang } from '../gang.js';
import { type ClassicAbility, type ClassicRole, holds } from '../resolution.js';

const blackmail: ClassicAbility = {
  code: 'blackmail',
  rule: 'C7',
  targets: one(outsideGang),
  usesInGame: gangAsDealt,
  effects: { orders: (night, play) => night.mark(play, play.target, 1) },
  lingering: {
    votes(day, bearer) {
      const { ballot } = day.atStart(bearer.seat);
      if (ballot !== null) day.adjustVotes(bearer, ballot, -1);
    },
  },
};

export const lawyer: ClassicRole = { code: 'lawyer', faction: 'MAFIA', grants: holds(blackmail) };
