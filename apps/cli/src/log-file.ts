import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LogFault, type VerifiedLog, verifyLog } from '#record';
import { plain } from './terminal/plain.js';

export const FILE_HELP = "a game's log, as `lichina export` saves it; - reads standard input";

const READ_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'this user may not read it',
};

/** Throws an error that names the file, and the first line of it that does not hold. */
export async function readLog(file: string): Promise<VerifiedLog> {
  const name = file === '-' ? 'standard input' : plain(file);
  const bytes = await buffer(file === '-' ? process.stdin : createReadStream(file)).catch(
    ({ code, message }: NodeJS.ErrnoException) =>
      Promise.reject(new Error(`${name}: ${READ_FAULTS[String(code)] ?? message}`)),
  );
  try {
    // UTF-8, unless a byte-order mark says otherwise.
    return verifyLog(legacyHookDecode(bytes));
  } catch (cause) {
    throw cause instanceof LogFault ? new Error(`${name}, ${plain(cause.message)}`, { cause }) : cause;
  }
}
