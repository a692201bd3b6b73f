import { one, otherLiving } from '../../../table/ruleset.js';
import { mafiaAsDealt } from '../gang.js';
import { type ClassicAbility, type ClassicRole, holds } from '../resolution.js';

const prosecute: ClassicAbility = {
  code: 'prosecute',
  rule: 'C11',
  targets: one(otherLiving),
  usesInGame: mafiaAsDealt,
  effects: { orders: (night, play) => night.mark(play, play.target, 1) },
  lingering: {
    votes(day, bearer) {
      if (day.start.seats.some(({ ballot }) => ballot === bearer.seat)) day.adjustVotes(bearer, bearer.seat, 1);
    },
  },
};

export const prosecutor: ClassicRole = { code: 'prosecutor', faction: 'TOWN', grants: holds(prosecute) };
