import type { Notice } from '../api/fragments.js';

/** How a notice is shown. `quiet` ones are left out, since the table shows the same. */
export type Tone = 'phase' | 'talk' | 'event' | 'finding' | 'aside' | 'quiet';

const TONES: Partial<Record<Notice['__typename'], Tone>> = {
  PhaseBegan: 'phase',
  Message: 'talk',
  Claimed: 'talk',
  Verdict: 'event',
  Died: 'event',
  Moved: 'event',
  Exposed: 'event',
  Denounced: 'event',
  Revived: 'event',
  GameEnded: 'event',
  ClockChanged: 'aside',
  Whispered: 'aside',
  WillChanged: 'aside',
  SeatsChanged: 'aside',
  BallotCast: 'aside',
  RematchOffered: 'aside',
  ReadinessChanged: 'quiet',
  OrdersChanged: 'quiet',
  AbilityUsed: 'aside',
};

export const toneOf = (notice: Notice): Tone => TONES[notice.__typename] ?? 'finding';

export const isNews = (notice: Notice): boolean => ['event', 'finding'].includes(toneOf(notice));
