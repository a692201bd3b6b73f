import type { Resolution } from '../../engine/resolution.js';
import type { Seat } from '../../table/state.js';
import { numbersOf } from '../../table/vocabulary.js';
import type { StepPrimitive } from '../primitive.js';

const DECOYS = 2;

/** The other seats that were alive at the start of the phase in which a seat died. */
export const contemporaries = ({ draft }: Resolution, victim: Seat): number[] =>
  numbersOf(
    draft.game.seats.filter(
      (seat) => seat.number !== victim.number && (seat.diedIn ?? Infinity) >= (victim.diedIn ?? 0),
    ),
  );

export const decoys: StepPrimitive = {
  name: 'decoys',
  run(phase) {
    const { draft } = phase;
    for (const { number: seat } of draft.game.seats) {
      if (!phase.diedNow(seat)) continue;
      const drawn = draft.draw({ about: seat }, 'decoys', contemporaries(phase, phase.seat(seat)), DECOYS);
      draft.emit('DecoysChosen', 'N38', { seat, decoys: drawn });
    }
  },
};
