import { usesOf } from '../../../table/knowledge.js';
import { one, otherLiving, type TargetFilter } from '../../../table/ruleset.js';
import { type ClassicAbility, type ClassicRole, holds } from '../resolution.js';

const wasLastNight: TargetFilter = ({ number }, situation) =>
  usesOf(situation, seduce.code).some((use) => use.phase === situation.phase.index - 2 && use.targets.includes(number));

const seduce: ClassicAbility = {
  code: 'seduce',
  rule: 'C16',
  targets: one((target, situation) => otherLiving(target, situation) && !wasLastNight(target, situation)),
  effects: {
    seduce(night, play) {
      if (night.atStart(play.target).role !== 'thief') night.stop(play, play.target);
      night.mark(play, play.target, 1);
    },
  },
  lingering: {
    reprieve(day, bearer) {
      if (day.leader === bearer.seat) day.spareLeader(bearer);
    },
  },
};

export const mistress: ClassicRole = { code: 'mistress', faction: 'TOWN', grants: holds(seduce) };
