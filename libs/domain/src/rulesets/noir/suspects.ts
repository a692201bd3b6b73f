import type { Play } from '../../table/resolution.js';
import type { Seat } from '../../table/state.js';
import { ascending, numbersOf } from '../../table/vocabulary.js';
import type { NoirResolution } from './resolution.js';

const FRESH_DEATH = { decoys: 1, size: 4 };
const OLD_DEATH = { decoys: 2, size: 5 };

/** N14, N28. */
export function layTraces(night: NoirResolution): void {
  for (const play of night.plays) {
    const untracked = night.plays.flatMap((other) => (other.actor === play.actor ? other.untracked : []));
    const hidden = untracked.some((code) => code === play.ability || code === play.via);
    const traceless = night.ability(play.ability).traceless?.(play, night.start);
    if (!hidden && !traceless) night.leaveTraces('N14', play.actor, play.targets);
  }
}

/** The other seats that were alive at the start of the phase in which a seat died. */
const contemporaries = ({ draft }: NoirResolution, victim: Seat): number[] =>
  numbersOf(
    draft.game.seats.filter(
      (seat) => seat.number !== victim.number && (seat.diedIn ?? Infinity) >= (victim.diedIn ?? 0),
    ),
  );

export function chooseDecoys(phase: NoirResolution): void {
  for (const victim of phase.draft.game.seats.filter(({ number }) => phase.diedNow(number))) {
    const decoys = phase.draft.draw(
      { about: victim.number },
      'decoys',
      contemporaries(phase, victim),
      OLD_DEATH.decoys,
    );
    phase.draft.emit('DecoysChosen', 'N38', { seat: victim.number, decoys });
  }
}

/** N38, for an order whose target is dead by now. */
export function listSuspects(night: NoirResolution, play: Play): number[] {
  const victim = night.seat(play.target);
  const fresh = night.diedNow(victim.number);
  const { decoys: decoyCount, size } = fresh ? FRESH_DEATH : OLD_DEATH;
  const traces = ascending(fresh ? (night.traces.get(victim.number) ?? []) : victim.traces);
  const decoys = victim.decoys.slice(0, decoyCount);
  const listed = new Set([...traces, ...decoys]);
  const unlisted = contemporaries(night, victim).filter((seat) => !listed.has(seat));
  const padding = night.draft.draw({ ...play, about: victim.number }, 'padding', unlisted, size - listed.size);
  night.draft.emit('SuspectsListed', 'N38', { actor: play.actor, victim: victim.number, traces, decoys, padding });
  return [...listed, ...padding];
}
