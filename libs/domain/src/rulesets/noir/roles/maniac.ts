import { anyLiving, one, oneRole } from '../../../table/ruleset.js';
import { type Game, living } from '../../../table/state.js';
import type { NoirAbility, NoirRole } from '../resolution.js';
import { disguise } from './agent.js';
import { criminalist } from './criminalist.js';
import { detective } from './detective.js';
import { officer, revolver } from './officer.js';
import { policeman } from './policeman.js';

const SECOND_ROLES = [officer, criminalist, detective, policeman];
const WINS_AMONG = 4;

const doubleLife: NoirAbility = {
  code: 'double-life',
  rule: 'N43',
  whileConfined: true,
  roles: { per: 'ORDER', allows: ({ code }) => SECOND_ROLES.some((role) => role.code === code) },
  usesInGame: () => 1,
  available: ({ secondRole }) => secondRole === null,
  instant: (draft, { rule, actor, role }) => draft.emit('SecondRoleTaken', rule, { seat: actor, role }),
};

const masquerade: NoirAbility = { ...disguise, code: 'masquerade', rule: 'N44', takesUntracked: false };

const stalk: NoirAbility = {
  code: 'stalk',
  rule: 'N45',
  targets: one(anyLiving),
  effects: { information: (night, play) => night.showGuises(play, play.target, 2) },
};

const followsTwoQuietNights = ({ phase, seats }: Game): boolean =>
  phase.number >= 3 && !seats.some(({ diedIn }) => diedIn === phase.index - 2 || diedIn === phase.index - 4);

const assault: NoirAbility = {
  code: 'assault',
  rule: 'N46',
  whileConfined: true,
  fromNight: 2,
  targets: one(anyLiving),
  available: ({ others }) => !others.some(({ ability }) => ability === revolver.code),
  traceless: () => true,
  effects: { damage: (night, play) => night.attack(play, play.target, followsTwoQuietNights(night.start) ? 2 : 1) },
};

const bloodbath: NoirAbility = {
  code: 'bloodbath',
  rule: 'N47',
  whileConfined: true,
  targets: one(anyLiving),
  roles: oneRole,
  traceless: () => true,
  effects: {
    damage(night, play) {
      if (night.guess(play)) night.damage(play, play.target, 2);
    },
  },
};

export const maniac: NoirRole = {
  code: 'maniac',
  faction: 'NEUTRAL',
  guises: ['joker', 'maniac', 'vigilante'],
  grants: [
    { ability: doubleLife, slot: null },
    ...SECOND_ROLES.flatMap(({ code, grants }): NoirRole['grants'] =>
      grants.map(({ ability }) => ({
        ability,
        slot: '1',
        via: doubleLife,
        when: ({ secondRole }) => secondRole === code,
      })),
    ),
    { ability: masquerade, slot: '2' },
    { ability: stalk, slot: '3' },
    { ability: assault, slot: '4' },
    { ability: bloodbath, slot: '4' },
  ],
  passives: {
    information({ draft }, { number, secondRole }) {
      if (secondRole !== null) return;
      const options = SECOND_ROLES.map(({ code }) => code);
      for (const role of draft.draw({ actor: number, ability: doubleLife.code }, 'second role', options, 1)) {
        draft.emit('SecondRoleTaken', doubleLife.rule, { seat: number, role });
      }
    },
  },
  wins: ({ alive }, game) => alive && living(game).length <= WINS_AMONG,
};
