/** Whatever some program takes for the end of a line. */
// eslint-disable-next-line no-control-regex
const LINE_BREAKS = /[\n\v\f\r\x1c-\x1e\x85\u2028\u2029]+/g;
const CONTROLS = /\p{Cc}/gu;
const DIRECTION_CONTROLS = /[\u202A-\u202E\u2066-\u2069]/g;
/** The blocks that Unicode sets aside for right-to-left scripts, and the marks of direction. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}\p{Bidi_Control}]/u;
const ISOLATED = /\u2068[^\u202A-\u202E\u2066-\u2069]*\u2069/g;
const PLAIN = /^[ -~\xA0-\u058F]*$/;

/**
 * Anybody's text, fit to stand inside a sentence of ours. It keeps to one line, so that no part of it can pass for
 * another sentence, and its direction stays its own, so that it cannot reorder the words around it.
 */
export function inline(text: string): string {
  if (PLAIN.test(text)) return text;
  const line = text.replace(LINE_BREAKS, ' ⏎ ').replace(CONTROLS, ' ');
  if (!RIGHT_TO_LEFT.test(line.replace(ISOLATED, ''))) return line;
  return `\u2068${line.replace(DIRECTION_CONTROLS, '')}\u2069`;
}
