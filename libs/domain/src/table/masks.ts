import type { Draft } from './draft.js';
import { PERSONAS } from './personas.js';

/** Personas for seats that are about to be taken; none unless the game is anonymous (H12). */
export function drawMasks(draft: Draft, count: number): string[] | undefined {
  const { header, seats, barred, seatsEverTaken } = draft.game;
  if (!header.settings.anonymous) return undefined;
  const free = PERSONAS.filter((code) => !seats.some(({ persona }) => persona === code));
  // A newcomer should not pass for somebody who was removed.
  const fresh = free.filter((code) => !barred.some(({ persona }) => persona === code));
  return draft.draw({}, `persona ${seatsEverTaken}`, fresh.length < count ? free : fresh, count);
}
