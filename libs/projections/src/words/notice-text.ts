import type { Notice, NoticeContents } from '../notices.js';
import { ENGLISH } from './english.js';
import type { Lang } from './language.js';
import { RUSSIAN } from './russian.js';
import { Speaker } from './speaker.js';

type Wording<T extends keyof NoticeContents> = (notice: Notice<T>, say: Speaker) => string;

/** One language's sentence for every kind of notice. */
export type Phrasebook = { readonly [T in keyof NoticeContents]: Wording<T> };

const PHRASEBOOKS: Readonly<Record<Lang, Phrasebook>> = { EN: ENGLISH, RU: RUSSIAN };

/** Plain text that depends on the notice alone, so it is the same for all who get that notice. */
export function noticeText(notice: Notice, lang: Lang): string {
  const wording = PHRASEBOOKS[lang][notice.type] as Wording<keyof NoticeContents>;
  return wording(notice, new Speaker(notice.scene, lang));
}
