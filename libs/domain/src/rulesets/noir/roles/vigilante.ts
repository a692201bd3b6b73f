import { anyLiving, one, oneRole } from '../../../table/ruleset.js';
import { guisesOf, type NoirAbility, type NoirRole } from '../resolution.js';

const punish: NoirAbility = {
  code: 'punish',
  rule: 'N41',
  fromNight: 2,
  targets: one(anyLiving),
  roles: oneRole,
  effects: {
    damage(night, play) {
      const lookalikes = guisesOf(night.start.header.settings, play.role);
      const mistaken = night.factionOf(play.target) === 'LAW' && lookalikes.includes(night.atStart(play.target).role);
      if (night.guess(play) || mistaken) night.attack(play, play.target, 2);
    },
  },
};

export const investigate: NoirAbility = {
  code: 'investigate',
  rule: 'N42',
  whileConfined: true,
  targets: { min: 1, max: 2, maxConfined: 1, repeats: true, allows: anyLiving },
  effects: {
    information(night, play) {
      for (const seat of new Set(play.targets)) {
        night.showGuises(play, seat, play.targets.filter((target) => target === seat).length);
      }
    },
  },
};

export const vigilante: NoirRole = {
  code: 'vigilante',
  faction: 'LAW',
  repeats: true,
  guises: ['killer', 'maniac', 'vigilante'],
  grants: [
    { ability: punish, slot: '1' },
    { ability: investigate, slot: '1' },
  ],
};
