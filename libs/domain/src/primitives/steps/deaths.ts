import { sourceOf } from '../../engine/action.js';
import type { Resolution } from '../../engine/resolution.js';
import { runLastActs } from '../../engine/stages.js';
import { living, type Seat } from '../../table/state.js';
import type { StepPrimitive } from '../primitive.js';

const REMOVAL = { rule: 'T15', actor: null, ability: 'removal' };

export const deaths: StepPrimitive = {
  name: 'deaths',
  run(phase) {
    const { draft, harm } = phase;
    const seats = living(draft.game);
    for (const seat of seats) if (seat.rulings.includes('REMOVE')) harm.of(seat.number).dooms.push(REMOVAL);
    followDeaths(phase, seats);

    // In seat order, so that the order of the deaths tells nothing of their causes.
    for (const seat of seats) {
      const causes = harm.isLethal(seat.number) ? harm.causesOf(seat.number) : [];
      if (!causes[0]) continue;
      const death = { seat: seat.number, causes: causes.map(sourceOf) };
      if (!harm.isDying(seat.number)) draft.emit('DeathAverted', 'H8', death);
      else draft.emit('SeatDied', causes[0].rule, harm.of(seat.number).diesHidden ? { ...death, hidden: true } : death);
    }
  },
};

/** A seat's `when: dies` effects run only once, so a chain of deaths ends. */
function followDeaths(phase: Resolution, mortal: readonly Seat[]): void {
  const dying = mortal.filter(({ number }) => phase.harm.isDying(number));
  if (dying.length === 0) return;
  for (const { number } of dying) runLastActs(phase, number);
  followDeaths(
    phase,
    mortal.filter((seat) => !dying.includes(seat)),
  );
}
