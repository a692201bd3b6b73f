import unhomoglyph from 'unhomoglyph';
import { ERASED } from '#projections';
import { ApiError } from '../errors.js';
import { LIMITS } from '../limit-table.js';

/** Emoji hold joiners, selectors and tags that would be invisible anywhere else. */
const EMOJI = new RegExp(
  String.raw`\p{RGI_Emoji}(?!\u200D)|\p{ExtPict}\p{EMod}?\uFE0F?(?:\u200D\p{ExtPict}\p{EMod}?\uFE0F?)*`,
  'gv',
);
/** Persian and the scripts of India spell with joiners. */
const SPELLING_JOINER =
  /(?<=[\p{sc=Arab}\p{sc=Deva}\p{sc=Beng}\p{sc=Knda}\p{sc=Mlym}\p{sc=Sinh}\p{sc=Telu}])\p{Join_Control}(?=\p{L})/gu;
const INVISIBLE = /[\p{C}\p{Default_Ignorable_Code_Point}\p{Zl}\p{Zp}\u2800\u{1D159}]/u;
const STRAY_MARKS = /(?:^| )\p{M}|\p{M}{5}/u;
const IGNORABLE = /\p{Default_Ignorable_Code_Point}/gu;

const graphemes = new Intl.Segmenter('en');

/** The name as it is kept and shown: composed, trimmed, with single spaces. Throws BAD_USER_INPUT. */
export function cleanName(input: string): string {
  const { nameLength, stringLength } = LIMITS.sizes;
  if (input.length > stringLength) throw new ApiError('BAD_USER_INPUT', 'name.tooLong', { most: nameLength });
  const name = input
    .normalize('NFC')
    .trim()
    .replace(/[\p{Zs}\t]+/gu, ' ');
  if (!name) throw new ApiError('BAD_USER_INPUT', 'name.blank');
  const plain = name.replace(EMOJI, '*').replace(SPELLING_JOINER, '');
  if (INVISIBLE.test(plain)) throw new ApiError('BAD_USER_INPUT', 'name.invisible');
  if (STRAY_MARKS.test(plain)) throw new ApiError('BAD_USER_INPUT', 'name.strayMarks');
  if ([...graphemes.segment(name)].length > nameLength)
    throw new ApiError('BAD_USER_INPUT', 'name.tooLong', { most: nameLength });
  if (nameKey(name) === nameKey(ERASED)) throw new ApiError('BAD_USER_INPUT', 'name.reserved');
  return name;
}

/** Equal for names that differ only in case, width, or letters that look alike, such as Latin A and Cyrillic А. */
export function nameKey(name: string): string {
  const capitals = name.replace(IGNORABLE, '').normalize('NFKD').toUpperCase();
  // Twice, as some letters look alike only as capitals, and others only as small letters.
  return unhomoglyph(unhomoglyph(capitals).toLowerCase()).toLowerCase().trim().replace(/\s+/g, ' ');
}
