import { type Finding, phaseAt } from '#domain';
import { type Phrase, phrase, sentences } from '#words';
import { kindOfList, onlySource, seesTruly } from './abilities.js';
import type { TableWords } from './table-words.js';

export type Found<T extends Finding['type']> = Extract<Finding, { type: T }>;

function suspectsLearned({ ability, victim, suspects }: Found<'SuspectsLearned'>, words: TableWords): Phrase {
  const own = words.saying(ability, 'suspects', { target: victim, targets: suspects });
  if (own) return own;
  const kind = kindOfList(words.scene.ruleset, ability);
  const name = victim === null ? '' : words.name(victim);
  const values = { ability: words.ability(ability), names: words.names(suspects), count: suspects.length };
  if (kind === 'lineup') return phrase('notices.learned.suspects', values);
  if (kind === 'traces') return phrase('notices.learned.suspectsOfDeath', { ...values, victim: name });
  return phrase(`notices.learned.${kind}`, { ...values, name, self: victim === null });
}

function answered({ ability, seat, yes }: Found<'Answered'>, words: TableWords): Phrase {
  const occasion = yes ? 'yes' : 'no';
  const answer =
    words.saying(ability, occasion, { targets: [seat] }) ??
    phrase(`notices.learned.${occasion}`, { name: words.name(seat) });
  return phrase('notices.learned.answer', { ability: words.ability(ability), answer });
}

function compared({ seats, equal }: Found<'Compared'>, words: TableWords): Phrase {
  const source = onlySource(words.scene.ruleset, ({ primitive }) => primitive === 'compare');
  return phrase('notices.learned.answer', {
    ability: source ? words.ability(source) : phrase('notices.learned.comparison'),
    answer:
      words.saying(source, equal ? 'yes' : 'no', { targets: seats }) ??
      phrase(equal ? 'notices.learned.equal' : 'notices.learned.unequal', { names: words.names(seats) }),
  });
}

function affected({ ability, silencedIn, granted, uses = 0 }: Found<'Affected'>, words: TableWords): Phrase {
  return sentences(
    words.saying(ability, 'affected') ?? phrase('notices.learned.affected', { ability: words.use({ ability }) }),
    silencedIn !== undefined && phrase('notices.learned.silenced', { day: phaseAt(silencedIn).number }),
    granted !== undefined && phrase('notices.learned.granted', { granted: words.use({ ability: granted }), uses }),
  );
}

/** What a seat is told in private, in words. */
export const FINDING_WORDINGS: { readonly [T in Finding['type']]: (finding: Found<T>, words: TableWords) => Phrase } = {
  SuspectsLearned: suspectsLearned,
  Answered: answered,
  Compared: compared,
  Affected: affected,
  Blocked: () => phrase('notices.learned.blocked'),

  RoleLearned: (learned, words) =>
    phrase(seesTruly(words.scene.ruleset, learned) ? 'notices.learned.role' : 'notices.learned.apparentRole', {
      ability: words.ability(learned.ability),
      name: words.name(learned.seat),
      role: words.aRole(learned.role),
    }),

  FactionLearned: (learned, words) =>
    phrase(seesTruly(words.scene.ruleset, learned) ? 'notices.learned.side' : 'notices.learned.apparentSide', {
      ability: words.ability(learned.ability),
      name: words.name(learned.seat),
      side: words.side(learned.faction),
    }),

  GuisesLearned: ({ ability, seat, guises }, words) =>
    phrase('notices.learned.guises', {
      ability: words.ability(ability),
      name: words.name(seat),
      guises: guises.map((guise) => phrase('common.guise', { role: words.role(guise) })),
      count: guises.length,
    }),

  CardsCounted: ({ ability, counts }, words) =>
    phrase('notices.learned.cards', { ability: words.ability(ability), counts: words.bySeat(counts) }),

  Threatened(_, words) {
    const source = onlySource(words.scene.ruleset, ({ options }) => options.that === 'threatened');
    return words.saying(source, 'affected') ?? phrase('notices.learned.threatened');
  },

  Named({ role }, words) {
    const source = onlySource(words.scene.ruleset, ({ primitive }) => primitive === 'tellGuess');
    return words.saying(source, 'affected', { role }) ?? phrase('notices.learned.named', { role: words.aRole(role) });
  },
};
