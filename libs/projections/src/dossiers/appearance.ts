import type { Cast } from './cast.js';
import type { Clue } from './files.js';
import { BLUFFED, BLUFFED_BY_CARD_PLAYER, CHOSEN_AS_MASK, FRAMES_A_NIGHT, MASKED } from './habits.js';
import type { RoleProfile } from './profile.js';
import { has, roleIn } from './profiling.js';

/** What it gives to others may be a disguise. */
const equips = (role: RoleProfile): boolean => has(role, 'dealCards') || has(role, 'grant');

/** Whether a seat of this game can appear as another role than its own. */
export const hasDisguises = ({ roles }: Cast): boolean =>
  roles.some((role) => role.appearsAs !== role.code || has(role, 'mask') || has(role, 'frame') || equips(role));

/** One phase's sightings of a seat are all of one apparent role. This gives their likelihood, by its true role. */
export function throughDisguises(cast: Cast, seats: number, sightings: readonly Clue[]): Clue['likelihood'] {
  const { profile, roles } = cast;
  const looksLike = (role: RoleProfile): number => sightings.reduce((all, { likelihood }) => all * likelihood(role), 1);
  const appeal = ({ stance }: RoleProfile): number => CHOSEN_AS_MASK[stance];
  const anyMask =
    profile.roles.reduce((sum, role) => sum + appeal(role) * looksLike(role), 0) /
    profile.roles.reduce((sum, role) => sum + appeal(role), 0);

  const frames = roles.flatMap(({ abilities }) => abilities.filter(({ purposes }) => purposes.includes('frame')));
  const framed = frames.length > 0 ? Math.min(0.5, FRAMES_A_NIGHT / seats) : 0;
  const asFramed = frames.reduce(
    (sum, { framesAs }) => sum + (framesAs ? looksLike(roleIn(profile, framesAs)) : anyMask) / frames.length,
    0,
  );
  const playedCard = sightings.some(({ kind }) => kind === 'cardPlayer');
  const bluffed = playedCard ? BLUFFED_BY_CARD_PLAYER : roles.some(equips) ? BLUFFED : 0;

  return (role) => {
    const masked = 1 - (1 - bluffed) * (1 - (has(role, 'mask') ? MASKED : 0));
    const unframed = masked * anyMask + (1 - masked) * looksLike(roleIn(profile, role.appearsAs));
    // A framer seldom falls on itself.
    const risk = has(role, 'frame') ? framed / 100 : framed;
    return risk * asFramed + (1 - risk) * unframed;
  };
}
