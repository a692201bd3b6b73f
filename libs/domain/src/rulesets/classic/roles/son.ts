import { type Game, living } from '../../../table/state.js';
import { GANG } from '../gang.js';
import { type ClassicAbility, type ClassicRole, holds } from '../resolution.js';

const succeed: ClassicAbility = {
  code: 'succeed',
  rule: 'C18',
  time: 'ANY',
  available: ({ toldIn, phase }) => toldIn === phase.index - 1,
  unstoppable: true,
  effects: {
    son({ draft }, { rule, actor }) {
      if (!draft.seat(actor).alive) return;
      draft.emit('RoleAssumed', rule, { seat: actor, role: 'boss' });
      const heir = [draft.seat(actor)];
      const gang = draft.game.seats.filter(({ role }) => GANG.includes(role));
      const mafia = living(draft.game).filter((seat) => draft.roleOf(seat).faction === 'MAFIA');
      draft.brief(rule, heir, gang);
      draft.brief(rule, mafia, heir);
    },
  },
};

/** Whether the phase that is ending has made the Son its offer. */
export const isOfferOpen = (game: Game): boolean =>
  living(game).some(({ toldRole, toldIn }) => toldRole === 'son' && toldIn === game.phase.index);

export const son: ClassicRole = {
  code: 'son',
  faction: 'TOWN',
  takesItselfFor: 'civilian',
  grants: holds(succeed),
  passives: {
    son(phase, { number }) {
      const orphaned = phase.start.seats.some((seat) => seat.role === 'boss' && phase.diedNow(seat.number));
      if (orphaned && phase.seat(number).alive) phase.draft.emit('RoleAssumed', 'C18', { seat: number, role: 'son' });
    },
  },
};
