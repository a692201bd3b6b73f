import type { JSX } from 'preact';

const MASK =
  'M60 16C48 4 22 2 3 10c0 22 10 42 30 42 13 0 19-12 27-12s14 12 27 12c20 0 30-20 30-42C98 2 72 4 60 16Z' +
  'M19 24c8-5 21-3 28 7-9 6-23 5-28-7Zm82 0c-8-5-21-3-28 7 9 6 23 5 28-7Z';

const HEAD = 'M36 36h28v16c0 9-7 17-14 17s-14-8-14-17Z';
const COAT = 'M8 101c2-14 8-20 23-24l3-15 9 5h14l9-5 3 15c15 4 21 10 23 24Z';
const SHIRT = 'M41 70l9 7 9-7-5 24-2-13h-4l-2 13Z';

/** Each is a hat and its band. */
const HATS = [
  [
    'M17 42c5-4 11-5 16-6l4-18c3-5 8 0 13 0s10-6 13-2l5 17c6-1 11-1 15 1-8 9-48 13-66 8Z',
    'M33.5 33l1-4.5c10 2 22 1 32-2l1.3 4.5c-10 3-24 4-34.3 2Z',
  ],
  [
    'M25 37c3 1 6 0 8-1 0-14 6-21 17-21s17 7 17 21c2 1 5 2 8 1-2 7-48 7-50 0Z',
    'M33.4 30c10 2 23 2 33.2 0l.4 4c-10 2-24 2-34 0Z',
  ],
  [
    'M10 46c6-7 15-10 24-12 1-10 7-15 16-15s14 4 16 11c9-1 18 0 24 4-16 8-58 10-80 12Z',
    'M34.2 33l1-4c9 0 20-2 29-4l1.6 4c-10 2.5-22 4-31.6 4Z',
  ],
  [
    'M29 36c-3-11 9-16 22-16 14 0 22 6 21 14l6 6c-12 3-32 2-43 1Z',
    'M33 35c12 1 26 1 38-1l1.5 1.8c-12 2-27 2-38.5 1.2Z',
  ],
  [
    'M24 36c4 1 8 1 11 0L33 8c10-3 24-3 34 0l-2 28c3 1 7 1 11 0-2 8-50 8-52 0Z',
    'M34.5 28c10 2 21 2 31 0l-.4 6c-10 2-20 2-30.2 0Z',
  ],
  [
    'M27 45c3-3 5-6 5-10 0-12 7-18 18-18s18 6 18 18c0 3 3 5 6 7-12-3-34-2-47 3Z',
    'M32.2 32c11-3 24-4 35.3-2l.5 4c-11-2-24-1-36 2Z',
  ],
  ['M34 40l-9-14c8-6 17-9 25-9s17 3 25 9l-9 14c-8 4-24 4-32 0Z', 'M32 33c12-2 24-2 36 0l-2 4c-10-2-22-2-32 0Z'],
] as const;

/** Drawn in a box of 100 by 100. A seat's look follows from its number, so it tells nothing. */
export function Figure({ seat }: { seat: number }): JSX.Element {
  const [hat, band] = HATS[(seat - 1) % HATS.length] ?? HATS[0];
  return (
    <g class="figure" transform={seat > HATS.length && seat <= 2 * HATS.length ? 'matrix(-1 0 0 1 100 0)' : undefined}>
      <path d={HEAD} />
      <path d={COAT} />
      <path class="shirt" d={SHIRT} />
      <path class="face" d={MASK} transform="translate(35.6 42) scale(.24)" fill-rule="evenodd" />
      <path d={hat} />
      <path class="band" d={band} />
    </g>
  );
}

export const Portrait = ({ seat }: { seat: number }): JSX.Element => (
  <svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">
    <Figure seat={seat} />
  </svg>
);

export const Mask = (): JSX.Element => (
  <svg class="mask" viewBox="0 0 120 56" aria-hidden="true">
    <path d={MASK} fill-rule="evenodd" />
  </svg>
);

const SKYLINE =
  'M0 200v-62h14v-14h12v22h8v-40h6l2-16 2 16h6v34h10v-18h16v26h52v-30h12v-12h8v-10l4-22 4 22v10h6v44h8v-24h18v16h12v60Z';

export const Poster = (): JSX.Element => (
  <svg class="poster" viewBox="0 0 200 200" aria-hidden="true">
    <circle class="moon" cx="100" cy="92" r="84" />
    <path class="blinds" d="M0 30l200-22M0 48l200-22M0 66l200-22M0 84l200-22M0 102l200-22M0 120l200-22M0 138l200-22" />
    <path class="city" d={SKYLINE} />
    <g transform="translate(14 28) scale(1.72)">
      <Figure seat={1} />
    </g>
  </svg>
);
