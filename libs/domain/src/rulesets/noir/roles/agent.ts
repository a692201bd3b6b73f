import { anyLiving, lend, one, oneRole, otherLiving } from '../../../table/ruleset.js';
import type { NoirAbility, NoirRole } from '../resolution.js';
import { inheritedPistol } from './killer.js';
import { threat } from './officer.js';
import { arrest, guard } from './policeman.js';

export const disguise: NoirAbility = {
  code: 'disguise',
  rule: 'N28',
  whileConfined: true,
  cooldown: 3,
  roles: oneRole,
  takesUntracked: true,
  effects: { disguise: (night, play) => night.disguise(play, play.actor, play.role) },
};

const sabotage: NoirAbility = {
  code: 'sabotage',
  rule: 'N29',
  fromNight: 4,
  targets: one(anyLiving),
  roles: oneRole,
  effects: {
    damage(night, play) {
      if (night.guess(play)) night.attack(play, play.target, 1);
    },
  },
};

const policeTies = { code: 'police-ties', rule: 'N30' };

const frame: NoirAbility = {
  code: 'frame',
  rule: 'N31',
  whileConfined: true,
  oncePerTarget: true,
  targets: one(otherLiving),
  traceless: () => true,
  effects: {
    frame(night, play) {
      night.disguise(play, play.target, agent.code);
      night.immune.add(play.target);
    },
  },
};

export const agent: NoirRole = {
  code: 'agent',
  faction: 'MAFIA',
  inMafiaChat: true,
  guises: ['agent', 'criminalist', 'policeman'],
  grants: [
    { ability: disguise, slot: '1' },
    { ability: sabotage, slot: '2' },
    ...lend(policeTies, '2', [threat, arrest, guard]),
    { ability: frame, slot: '2' },
    inheritedPistol('killer', 'boss'),
  ],
};
