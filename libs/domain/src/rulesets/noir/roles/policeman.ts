import { anyLiving, one } from '../../../table/ruleset.js';
import type { NoirAbility, NoirRole } from '../resolution.js';

export const arrest: NoirAbility = {
  code: 'arrest',
  rule: 'N39',
  oncePerTarget: true,
  targets: one(anyLiving),
  effects: { sentences: (night, play) => night.sentence(play, play.target, 2) },
};

export const guard: NoirAbility = {
  code: 'guard',
  rule: 'N40',
  whileConfined: true,
  oncePerTarget: true,
  targets: one(({ alive, number }, { confined, seat }) => alive && !(confined && number === seat)),
  effects: { protection: (night, play) => night.protect(play, play.target) },
};

export const policeman: NoirRole = {
  code: 'policeman',
  faction: 'LAW',
  repeats: true,
  guises: ['agent', 'genius', 'policeman'],
  grants: [
    { ability: arrest, slot: '1' },
    { ability: guard, slot: '1' },
  ],
};
