import { isPublicCursor, type Lang, type Notice, noticeText, personaName, type Player, type Step } from '#projections';

const persona = ({ persona }: Player, { lang }: { lang: Lang }): string | null => persona && personaName(persona, lang);

/** Notices and seats are plain data, and are put into words only here. */
export const WORDED_FIELDS = {
  Notice: {
    __resolveType: ({ type }: Notice): string => type,
    text: (notice: Notice, { lang }: { lang: Lang }): string => noticeText(notice, lang),
    public: ({ cursor }: Notice): boolean => isPublicCursor(cursor),
  },
  Dispatch: {
    to: ({ recipients }: Notice): readonly number[] | null => recipients ?? null,
    notice: (notice: Notice): Notice => notice,
  },
  Step: { text: (step: Step, { lang }: { lang: Lang }): string => step.text(lang) },
  Seat: { persona },
  Player: { persona },
};
