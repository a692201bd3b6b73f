import type { Deed } from '../../../table/resolution.js';
import { markOn, type Seat } from '../../../table/state.js';
import type { ClassicRole } from '../resolution.js';

const paranoia = { code: 'paranoia', rule: 'C14' };

const paranoiaOf = ({ number }: Seat): Deed => ({ rule: paranoia.rule, actor: number, ability: paranoia.code });
/** The mark says that its one safe night has been used. */
const isWary = (seat: Seat): boolean => !markOn(seat, paranoia.code);

export const paranoid: ClassicRole = {
  code: 'paranoid',
  faction: 'TOWN',
  grants: [],
  traits: [paranoia],
  passives: {
    protection(night, seat) {
      if (isWary(seat)) night.protect(paranoiaOf(seat), seat.number);
    },
    information(night, seat) {
      const attacks = night.reached.get(seat.number) ?? [];
      if (attacks.length > 0 && isWary(seat)) night.mark(paranoiaOf(seat), seat.number);

      const sees = attacks.some(({ ability }) => ability === 'kill') && !night.stopped.has(seat.number);
      if (!sees || night.executor === null) return;
      const suspects = [night.executor];
      night.tell(paranoia.rule, seat.number, {
        type: 'SuspectsLearned',
        ability: paranoia.code,
        victim: null,
        suspects,
      });
    },
  },
};
