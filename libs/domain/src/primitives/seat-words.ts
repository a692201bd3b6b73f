import { z } from 'zod';
import { MAX_SEATS } from '../definition/terms.js';
import { numbersOf } from '../table/vocabulary.js';
import type { Select } from './primitive.js';

interface Word {
  /** The most seats that it can stand for. None: as many as the order has targets. */
  readonly most?: number;
  readonly select: Select;
}

const ifAny = (seat: number | null): number[] => (seat === null ? [] : [seat]);

export const SEAT_WORDS = {
  self: {
    most: 1,
    select: (_, { self }) => [self],
  },
  target: {
    select: (_, { targets }) => targets,
  },
  'first-target': { most: 1, select: (_, { targets }) => targets.slice(0, 1) },
  'second-target': { most: 1, select: (_, { targets }) => targets.slice(1, 2) },
  partner: {
    most: 1,
    select: (_, { partner }) => ifAny(partner),
  },
  leader: { most: 1, select: ({ leader }) => ifAny(leader) },
  everyone: { most: MAX_SEATS, select: ({ start }) => numbersOf(start.seats) },
  others: {
    most: MAX_SEATS,
    select: ({ start }, { self }) => numbersOf(start.seats).filter((seat) => seat !== self),
  },
} as const satisfies Record<string, Word>;

export type SeatWord = keyof typeof SEAT_WORDS;

export const wordFor = (word: SeatWord): Word => SEAT_WORDS[word];

export const seatWord = z.enum(Object.keys(SEAT_WORDS) as SeatWord[]).meta({ id: 'SeatWord' });
