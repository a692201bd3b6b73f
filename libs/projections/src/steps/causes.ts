import type { Source } from '#domain';
import { joined, type Phrase, phrase } from '#words';
import type { Context } from './context.js';

/** The table's own ways to die, which are nobody's abilities. */
const OF_THE_TABLE = ['execution', 'removal', 'poison'] as const;

/** An ability and its user, as a noun phrase. */
export const abilityUse = ({ actor, ability }: Source, { words }: Context): Phrase =>
  actor === null
    ? phrase('audit.cause.ability', { ability: words.use({ ability }) })
    : phrase('audit.cause.abilityOf', { ability: words.use({ ability }), name: words.name(actor) });

/** What brought damage or death, as a noun phrase. */
export function harmFrom(source: Source, context: Context): Phrase {
  const { actor, ability } = source;
  const { words } = context;
  const ofTable = actor === null && OF_THE_TABLE.find((cause) => cause === ability);
  if (ofTable) return phrase(`audit.cause.${ofTable}`);
  const cause = words.saying(ability, 'cause', { actor });
  if (!cause) return abilityUse(source, context);
  if (actor === null || words.mentionsActor(ability, 'cause')) return cause;
  return phrase('audit.cause.carriedOut', { cause, name: words.name(actor) });
}

export const because = (...causes: readonly Phrase[]): Phrase | undefined =>
  causes.length > 0 ? phrase('audit.cause.list', { causes: joined(causes, '; '), count: causes.length }) : undefined;
