import { briefedAs } from '../../../table/knowledge.js';
import { anyLiving, type Grant, one, oneRole } from '../../../table/ruleset.js';
import { seatAt } from '../../../table/vocabulary.js';
import type { NoirAbility, NoirRole } from '../resolution.js';

const pistol: NoirAbility = {
  code: 'pistol',
  rule: 'N24',
  whileConfined: true,
  targets: one(anyLiving),
  roles: { ...oneRole, optional: true },
  traceless: ({ target, role }, { seats }) => seatAt(seats, target).role === role,
  effects: {
    damage(night, play) {
      if (play.role && night.guess(play)) night.damage(play, play.target, 1);
      else night.attack(play, play.target, 1);
    },
  },
};

/** The pistol, for a seat that has it once none of `elders` is alive. */
export const inheritedPistol = (...elders: readonly string[]): Grant<NoirAbility> => ({
  ability: pistol,
  slot: 'pistol',
  when: (knowledge) => !briefedAs(knowledge, ...elders).some(({ alive }) => alive),
});

const rifle: NoirAbility = {
  code: 'rifle',
  rule: 'N25',
  targets: one(anyLiving),
  roles: oneRole,
  effects: {
    damage(night, play) {
      if (night.guess(play)) night.attack(play, play.target, 2);
    },
  },
};

const tommyGun: NoirAbility = {
  code: 'tommy-gun',
  rule: 'N26',
  targets: one(anyLiving),
  effects: {
    damage: (night, play) => night.attack(play, play.target, 2),
    information: ({ draft }, { rule, actor, ability }) => draft.emit('Exposed', rule, { seat: actor, ability }),
  },
};

const finishOff: NoirAbility = {
  code: 'finish-off',
  rule: 'N27',
  cooldown: 3,
  targets: one(({ location }) => location !== 'FREE'),
  effects: {
    damage(night, play) {
      if (night.factionOf(play.target) === 'NEUTRAL') night.stopAttack(play, play.target, play);
      else night.attack(play, play.target, 1);
    },
  },
};

export const killer: NoirRole = {
  code: 'killer',
  faction: 'MAFIA',
  inMafiaChat: true,
  guises: ['killer', 'officer', 'vigilante'],
  grants: [
    { ability: pistol, slot: '1' },
    { ability: rifle, slot: '1' },
    { ability: tommyGun, slot: '1' },
    { ability: finishOff, slot: '2' },
  ],
};
