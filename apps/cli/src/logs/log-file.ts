import { LogFault } from '#record';
import { type VerifiedLog, verifyLog } from '#record/verify';
import type { Lang } from '#words';
import { plain } from '../terminal/plain.js';
import { fileName, readText } from '../text-file.js';

/** Throws an error that names the file, and the first line of it that does not hold. */
export async function readLog(file: string, lang: Lang): Promise<VerifiedLog> {
  const text = await readText(file, lang);
  try {
    return verifyLog(text);
  } catch (cause) {
    throw cause instanceof LogFault
      ? new Error(`${fileName(file, lang)}, ${plain(cause.text(lang))}`, { cause })
      : cause;
  }
}
