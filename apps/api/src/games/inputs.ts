import { createHmac, randomBytes } from 'node:crypto';
import type { Game, Settings, Setup, TextId } from '#domain';
import type { Author } from '#record';
import { type Lang, say } from '#words';
import { code } from '../codes.js';
import { ApiError } from '../errors.js';
import type { Caller } from '../identity/caller.js';
import { nameKey } from '../identity/names.js';
import type { SettingsInput } from '../schema.generated.js';
import type { Batch } from './runtime/batch.js';
import { scheduleFrom } from './schedule.js';

export type Nullable<T> = { readonly [K in keyof T]?: T[K] | null };

const ID_DIGITS = 24;
const GAME_ID = new RegExp(`^[0-9a-f]{${ID_DIGITS}}$`);

export const isGameId = (id: string): boolean => GAME_ID.test(id);
export const randomHex = (digits: number): string => randomBytes(digits / 2).toString('hex');
export const randomGameId = (): string => randomHex(ID_DIGITS);

/** The same id for the same secret and occasion, so that creating a game can be repeated. */
export const derivedGameId = (secret: Buffer | string, occasion: string): string =>
  createHmac('sha256', secret)
    .update(JSON.stringify(['game', occasion]))
    .digest('hex')
    .slice(0, ID_DIGITS);

export function authorOf({ id, key }: Caller): Author {
  if (!key) throw new ApiError('FORBIDDEN', 'game.adminTakesNoPart');
  return { id, key };
}

/** Null if it is blank. */
export const cleanText = (typed: string | null | undefined): string | null =>
  typed?.replace(/\r\n?/g, '\n').trim() || null;

/** A title, on one line. Null if it is blank. */
export function cleanLine(typed: string | null | undefined): string | null {
  // These would reorder whatever a client puts after the line.
  const line = (typed ?? '').replace(/[\u202A-\u202E\u2066-\u2069]/g, '');
  return /[^\s\p{Cc}\p{DI}\u2800]/u.test(line) ? line.replace(/[\s\p{Cc}]+/gu, ' ').trim() : null;
}

export function settingsFrom(input: SettingsInput | null | undefined): Partial<Settings> {
  const guises = input?.guises?.map(({ role, guises }) => ({ role: code(role), guises: guises.map(code) }));
  const schedule = input?.schedule && scheduleFrom(input.schedule);
  return Object.fromEntries(Object.entries({ ...input, guises, schedule }).filter(([, value]) => value != null));
}

/** Chat programs add invisible marks to what is pasted. Capitals come first, so that "ß" and "SS" meet. */
const plainJoinCode = (typed: string): string =>
  code(
    typed
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .normalize('NFKC')
      .toUpperCase(),
  ).replace(/\s+/g, ' ');

const joinCodeHash = (salt: string, typed: string): string =>
  createHmac('sha256', salt).update(plainJoinCode(typed)).digest('hex');

export function lockJoinCode(typed: string | null | undefined): Setup['joinCode'] {
  if (typed == null) return null;
  if (!plainJoinCode(typed)) throw new ApiError('BAD_USER_INPUT', 'setup.blankJoinCode');
  const salt = randomHex(32);
  return { salt, hash: joinCodeHash(salt, typed) };
}

/** Works as the join code, which is not stored. It follows from the game's salt, so it opens this game alone. */
export const invitationTo = ({ setup }: Game): string => derivedGameId(setup.salt, 'invitation');

export function opens(game: Game, typed: string): boolean {
  const lock = game.setup.joinCode;
  return lock !== null && (joinCodeHash(lock.salt, typed) === lock.hash || plainJoinCode(typed) === invitationTo(game));
}

/** Gives out names that differ from those at a table, and from each other (T2). */
export class Names {
  private readonly taken: Set<string>;

  constructor(
    private readonly batch: Batch,
    { seats, host, header }: Game,
  ) {
    const holders = header.moderated ? [host, ...seats] : seats;
    this.taken = new Set(holders.map(({ name }) => nameKey(batch.read(name))));
  }

  forPlayer(author: Author, name: string): TextId {
    return this.first(author, (number) => (number === 1 ? name : `${name} ${number}`));
  }

  /** By letter, since "Bot 1" in seat 3 invites a vote for the wrong seat. After Z comes AA, then BB. */
  forBot(lang: Lang): TextId {
    const letters = say(lang, 'common.botLetters');
    return this.first(null, (number) => {
      const letter = letters.charAt((number - 1) % letters.length).repeat(Math.ceil(number / letters.length));
      return say(lang, 'common.botName', { letter });
    });
  }

  private first(author: Author | null, candidate: (number: number) => string): TextId {
    let number = 1;
    while (this.taken.has(nameKey(candidate(number)))) number += 1;
    this.taken.add(nameKey(candidate(number)));
    return this.batch.write(author, candidate(number));
  }
}
