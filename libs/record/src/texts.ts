import { createCipheriv, createDecipheriv, createHmac, hash, randomBytes } from 'node:crypto';
import type { TextId } from '#domain';

export interface Author {
  readonly id: string;
  readonly key: Buffer;
}

export interface OpenText {
  readonly salt: string;
  readonly text: string;
}

/** Readable only while its author's key exists. */
export interface LockedText {
  readonly author: string;
  readonly box: string;
}

/** A bot's name is nobody's to erase, so it is stored open. */
export type StoredText = OpenText | LockedText;

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** What the chain holds in place of a text. */
export const textIdOf = ({ salt, text }: OpenText): TextId => hash('sha256', JSON.stringify([salt, text]));

/** The salt follows from the author's key, so that repeating an order with a note changes nothing. */
export function saltText(author: Author | null, gameId: string, text: string): OpenText {
  if (!author) return { salt: '', text };
  const mac = createHmac('sha256', author.key).update(JSON.stringify(['text', gameId, text]));
  return { salt: mac.digest('hex').slice(0, 32), text };
}

export function lockText({ id, key }: Author, open: OpenText): LockedText {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce);
  const body = [cipher.update(JSON.stringify(open), 'utf8'), cipher.final()];
  return { author: id, box: Buffer.concat([nonce, cipher.getAuthTag(), ...body]).toString('base64') };
}

/** Nothing, if the author is erased. */
export function openText(stored: StoredText, keyOf: (author: string) => Buffer | undefined): OpenText | undefined {
  if (!('box' in stored)) return stored;
  const key = keyOf(stored.author);
  if (!key) return undefined;
  const box = Buffer.from(stored.box, 'base64');
  const decipher = createDecipheriv(CIPHER, key, box.subarray(0, NONCE_BYTES));
  decipher.setAuthTag(box.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
  const body = [decipher.update(box.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()];
  return JSON.parse(Buffer.concat(body).toString()) as OpenText;
}
