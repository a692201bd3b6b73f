import { grantFor, worksConfined } from '../../../table/moves.js';
import { anyLiving, one } from '../../../table/ruleset.js';
import { isCardPlay, type NoirAbility, type NoirResolution, type NoirRole } from '../resolution.js';

/** Whether a seat has given a role order that could not be given from confinement. */
function defies(night: NoirResolution, seat: number): boolean {
  const { grants } = night.draft.roleOf(night.atStart(seat));
  return night.plays.some((play) => {
    const grant = play.actor === seat && !isCardPlay(play) && grantFor(grants, play);
    return grant && !worksConfined(grant);
  });
}

export const threat: NoirAbility = {
  code: 'threat',
  rule: 'N32',
  oncePerTarget: true,
  targets: one(anyLiving),
  effects: {
    information(night, play) {
      if (night.factionOf(play.target) === 'LAW' || night.threatened.has(play.target)) return;
      night.threatened.add(play.target);
      night.mark(play, play.target, 2);
      night.tell(play.rule, play.target, { type: 'Threatened' });
    },
  },
  lingering: {
    damage(night, bearer) {
      if (defies(night, bearer.seat)) night.damage(bearer, bearer.seat, 1);
    },
  },
};

export const revolver: NoirAbility = {
  code: 'revolver',
  rule: 'N33',
  whileConfined: true,
  targets: one(({ alive, location }, { confined }) => alive && (!confined || location !== 'FREE')),
  effects: { damage: (night, play) => night.attack(play, play.target, 1) },
};

export const officer: NoirRole = {
  code: 'officer',
  faction: 'LAW',
  repeats: true,
  guises: ['boss', 'killer', 'officer'],
  grants: [
    { ability: threat, slot: '1' },
    { ability: revolver, slot: '1' },
  ],
};
