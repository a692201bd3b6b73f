import unhomoglyph from 'unhomoglyph';
import { ERASED } from '#projections';
import { ApiError } from '../errors.js';
import { LIMITS } from '../limit-table.js';

const IGNORABLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Where an invisible character changes how its neighbours are drawn (UTS #51, and UAX #31 section 2.3). */
const SHAPING = [
  String.raw`\p{RGI_Emoji}(?!\u200D)`,
  String.raw`\p{ExtPict}\p{EMod}?\p{Variation_Selector}?(?:\u200D\p{ExtPict}\p{EMod}?\p{Variation_Selector}?)*`,
  // Scripts without capitals spell with joiners and variants: Persian, Malayalam, Mongolian, Japanese.
  String.raw`[\p{Lo}--\p{DI}][\p{M}--\p{DI}]*[\p{Join_Control}\p{Variation_Selector}\u180E]`,
];
const SHAPING_OR_IGNORABLE = new RegExp(String.raw`(${SHAPING.join('|')})|\p{DI}`, 'gv');
/** With the two direction overrides, without which a name would read backwards, and the two symbols that are blank. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Co}\p{Zl}\p{Zp}\u202D\u202E\u2800\u{1D159}]/u;
const UNKNOWN = /[\p{Cn}\p{Cf}]/u;
/** A mark with no letter, or more than four on one (UTS #39, section 5.4). */
const STRAY_MARKS = /(?:^| )\p{M}|[\p{Mn}\p{Me}]{5}|\p{M}{9}/u;

const graphemes = new Intl.Segmenter('en');
const spaced = (text: string): string => text.trim().replace(/[\p{Zs}\t]+/gu, ' ');

/** The name as it is kept and shown: composed, trimmed, with single spaces and no needless invisibles. Throws BAD_USER_INPUT. */
export function cleanName(input: string): string {
  const { nameLength, stringLength } = LIMITS.sizes;
  if (input.length > stringLength) throw new ApiError('BAD_USER_INPUT', 'name.tooLong', { most: nameLength });
  const name = spaced(input.replace(SHAPING_OR_IGNORABLE, '$1').normalize('NFC'));
  const visible = name.replace(IGNORABLE, '');
  if (UNPRINTABLE.test(spaced(input)) || UNKNOWN.test(visible)) throw new ApiError('BAD_USER_INPUT', 'name.invisible');
  if (!visible) throw new ApiError('BAD_USER_INPUT', 'name.blank');
  if (STRAY_MARKS.test(visible)) throw new ApiError('BAD_USER_INPUT', 'name.strayMarks');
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
