import { fullHealth } from '../../table/deal.js';
import { living, markOn, type Seat } from '../../table/state.js';
import type { Location } from '../../table/vocabulary.js';
import type { NoirResolution } from './resolution.js';

/** The marks that bear on the Hospital are named for the abilities that leave them. */
export const HELD_IN_HOSPITAL = 'bribe-hospital';
export const DONE_WITH_HOSPITAL = 'misere';

/** N13. */
export function poison(phase: NoirResolution): void {
  for (const { number, rulings } of phase.start.seats) {
    if (!rulings.includes('POISON')) continue;
    phase.damage({ rule: 'N13', actor: null, ability: 'poison' }, number, 1);
    phase.unmark('N13', number, DONE_WITH_HOSPITAL);
  }
}

/** N10. */
export function heal(night: NoirResolution): void {
  const { draft, start } = night;
  for (const seat of living(draft.game)) {
    const { number } = seat;
    if (seat.location !== 'HOSPITAL' || !night.isWounded(seat) || night.woundsOf(number).length > 0) continue;
    if (seat.nightsServed + 1 < (start.header.settings.hospitalNights ?? 0))
      draft.emit('NightServed', 'N10', { seat: number });
    else draft.emit('Healed', 'N10', { seat: number, health: fullHealth(start.header.settings) });
  }
}

/** N9. */
export function relocate(phase: NoirResolution): void {
  for (const seat of living(phase.draft.game)) {
    const location = nextLocation(phase, seat);
    if (location !== seat.location) phase.draft.emit('Moved', 'N9', { seat: seat.number, location });
  }
}

function nextLocation(phase: NoirResolution, seat: Seat): Location {
  if (seat.sentenceEnds > phase.start.phase.index) return 'PRISON';
  if (markOn(seat, DONE_WITH_HOSPITAL)) return 'FREE';
  return phase.isWounded(seat) || markOn(seat, HELD_IN_HOSPITAL) ? 'HOSPITAL' : 'FREE';
}
