// The steps of a game that has a Hospital and a Prison.
import type { Resolution } from '../../engine/resolution.js';
import { fullHealth } from '../../table/settings.js';
import { type Ability, abilityOf } from '../../table/ruleset.js';
import { living, type Mark, type Seat } from '../../table/state.js';
import type { Location } from '../../table/vocabulary.js';
import type { StepPrimitive } from '../primitive.js';

const POISON = { rule: 'N13', actor: null, ability: 'poison' };

const isWounded = ({ start }: Resolution, { health }: Seat): boolean => health < fullHealth(start.header.settings);

const marksThatKeep = ({ draft }: Resolution, { marks }: Seat, where: Ability['markKeeps']): Mark[] =>
  marks.filter(({ ability }) => abilityOf(draft.ruleset, ability).markKeeps === where);

export const poison: StepPrimitive = {
  name: 'poison',
  run(phase) {
    for (const seat of phase.start.seats) {
      if (!seat.rulings.includes('POISON')) continue;
      phase.harm.damage(POISON, seat.number, 1);
      for (const { ability } of marksThatKeep(phase, seat, 'out-of-hospital')) {
        phase.unmark(POISON.rule, seat.number, ability);
      }
    }
  },
};

export const healing: StepPrimitive = {
  name: 'healing',
  run(phase) {
    const { draft, harm } = phase;
    const { settings } = phase.start.header;
    for (const seat of living(draft.game)) {
      const { number } = seat;
      if (seat.location !== 'HOSPITAL' || !isWounded(phase, seat) || harm.find(number)?.wounds.length) continue;
      if (seat.nightsServed + 1 < (settings.hospitalNights ?? 0)) draft.emit('NightServed', 'N10', { seat: number });
      else draft.emit('Healed', 'N10', { seat: number, health: fullHealth(settings) });
    }
  },
};

export const locations: StepPrimitive = {
  name: 'locations',
  run(phase) {
    for (const seat of living(phase.draft.game)) {
      const location = nextLocation(phase, seat);
      if (location !== seat.location) phase.draft.emit('Moved', 'N9', { seat: seat.number, location });
    }
  },
};

function nextLocation(phase: Resolution, seat: Seat): Location {
  if (seat.sentenceEnds > phase.start.phase.index) return 'PRISON';
  if (marksThatKeep(phase, seat, 'out-of-hospital').length > 0) return 'FREE';
  return isWounded(phase, seat) || marksThatKeep(phase, seat, 'in-hospital').length > 0 ? 'HOSPITAL' : 'FREE';
}
