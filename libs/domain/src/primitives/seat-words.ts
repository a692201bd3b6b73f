import { z } from 'zod';
import { MAX_SEATS } from '../definition/terms.js';
import { numbersOf } from '../table/vocabulary.js';
import type { Select } from './primitive.js';

interface Word {
  readonly about: string;
  /** The most seats that it can stand for. None: as many as the order has targets. */
  readonly most?: number;
  readonly select: Select;
}

const ifAny = (seat: number | null): number[] => (seat === null ? [] : [seat]);

export const SEAT_WORDS = {
  self: {
    about: 'The seat whose ability it is. In `whileMarked`, the seat that left the mark.',
    most: 1,
    select: (_, { self }) => [self],
  },
  target: {
    about: 'Each seat that the order names. In `whileMarked`, the marked seat; under `for`, the seat in turn.',
    select: (_, { targets }) => targets,
  },
  'first-target': { about: 'The first seat named.', most: 1, select: (_, { targets }) => targets.slice(0, 1) },
  'second-target': { about: 'The second seat named.', most: 1, select: (_, { targets }) => targets.slice(1, 2) },
  partner: {
    about: 'In `whileMarked`, the seat that `link` tied the marked one to.',
    most: 1,
    select: (_, { partner }) => ifAny(partner),
  },
  leader: { about: "The seat that today's verdict went against.", most: 1, select: ({ leader }) => ifAny(leader) },
  everyone: { about: 'Every seat, living or dead.', most: MAX_SEATS, select: ({ start }) => numbersOf(start.seats) },
  others: {
    about: 'Every seat but `self`, living or dead.',
    most: MAX_SEATS,
    select: ({ start }, { self }) => numbersOf(start.seats).filter((seat) => seat !== self),
  },
} as const satisfies Record<string, Word>;

export type SeatWord = keyof typeof SEAT_WORDS;

export const wordFor = (word: SeatWord): Word => SEAT_WORDS[word];

export const seatWord = z.enum(Object.keys(SEAT_WORDS) as SeatWord[]).meta({ id: 'SeatWord' });
