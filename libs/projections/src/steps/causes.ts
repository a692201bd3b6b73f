import type { Source } from '#domain';
import { joined, type Phrase, phrase } from '#words';
import type { Context } from './context.js';

/** What the table itself does, which is nobody's ability. */
const OF_THE_TABLE = ['execution', 'removal', 'poison', 'ruling'] as const;

/** An ability and its user, as a noun phrase. */
export function abilityUse({ actor, ability }: Source, { words }: Context): Phrase {
  if (actor !== null)
    return phrase('audit.cause.abilityOf', { ability: words.use({ ability }), name: words.name(actor) });
  const ofTable = OF_THE_TABLE.find((cause) => cause === ability);
  return ofTable
    ? phrase(`audit.cause.${ofTable}`)
    : phrase('audit.cause.ability', { ability: words.use({ ability }) });
}

/** What brought a seat damage or death, as a noun phrase. */
export function harmFrom(source: Source, victim: number, context: Context): Phrase {
  const { actor, ability } = source;
  const { story, words } = context;
  const own = story.ruleset.abilities.get(ability)?.says.cause;
  if (!own) return abilityUse(source, context);
  const cause = words.filled(own, { actor, targets: [victim] });
  const isWhole = actor === null || own('EN').includes('{actor}');
  return isWhole ? cause : phrase('audit.cause.carriedOut', { cause, name: words.name(actor) });
}

export const because = (...causes: readonly Phrase[]): Phrase | undefined =>
  causes.length > 0 ? phrase('audit.cause.list', { causes: joined(causes, '; '), count: causes.length }) : undefined;
