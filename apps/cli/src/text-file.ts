import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { type Lang, say } from '#words';
import { plain } from './terminal/plain.js';

const READ_FAULTS = {
  ENOENT: 'verify.file.ENOENT',
  EISDIR: 'verify.file.EISDIR',
  EACCES: 'verify.file.EACCES',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'verify.file.encoding',
} as const;

export const fileName = (file: string, lang: Lang): string =>
  file === '-' ? say(lang, 'verify.file.standardInput') : plain(file);

/** UTF-8, unless a byte-order mark says otherwise. The file `-` is standard input. */
export async function readText(file: string, lang: Lang): Promise<string> {
  try {
    const bytes = await buffer(file === '-' ? process.stdin : createReadStream(file));
    // As a stream, so that a file that is cut off inside a character is not blamed on its encoding.
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const known = READ_FAULTS[code as keyof typeof READ_FAULTS];
    throw new Error(`${fileName(file, lang)}: ${known ? say(lang, known) : message}`, { cause });
  }
}
