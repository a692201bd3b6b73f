import type { Source } from '#domain';
import { fixed, type Words } from './moment.js';

const IMPERSONAL: Readonly<Record<string, Words>> = {
  execution: fixed("execution by the day's vote", 'казнь по итогам голосования'),
  removal: fixed('removal by the moderator', 'удаление по решению ведущего'),
  poison: fixed("poison, by the moderator's ruling", 'отравление по решению ведущего'),
  kill: fixed("the gang's attack", 'нападение банды'),
};

/** Abilities that work at one remove, so that "used by" would mislead. */
const INDIRECT: Readonly<Record<string, (actor: number) => Words>> = {
  kill: (actor) => ({
    EN: (say) => `the gang's attack, carried out by ${say.name(actor)}`,
    RU: (say) => `нападение банды, исполнитель — ${say.name(actor)}`,
  }),
  lure: (actor) => ({
    EN: (say) => `being the client of ${say.name(actor)}, who was killed tonight`,
    RU: (say) => `свидание в ту самую ночь, когда от нападения гибнет ${say.name(actor)}`,
  }),
  threat: (actor) => ({
    EN: (say) => `acting in spite of last night's Threat from ${say.name(actor)}`,
    RU: (say) => `действия вопреки вчерашней угрозе, её автор — ${say.name(actor)}`,
  }),
  bust: (actor) => ({
    EN: (say) => `holding three or more cards when ${say.name(actor)} called Bust`,
    RU: (say) => `три карты или больше на руках, когда ${say.name(actor)} объявляет Баст`,
  }),
  'sawn-off': (actor) => ({
    EN: (say) => `targeting ${say.name(actor)}, who was waiting with the Sawn-off Under the Table`,
    RU: (say) => `визит в ночь, когда ${say.name(actor)} держит Обрез под столом`,
  }),
  'all-in': () => fixed('an All-in with a wrong guess in it', 'проигранный Ва-банк'),
};

/** An ability and its user, as a noun phrase. */
export const deed = ({ actor, ability }: Source): Words => ({
  EN: (say) => say.use({ ability }) + (actor === null ? '' : `, used by ${say.name(actor)}`),
  RU: (say) => `способность ${say.use({ ability })}${actor === null ? '' : `, которую применяет ${say.name(actor)}`}`,
});

/** What brought damage or death, as a noun phrase. */
export const blow = (source: Source): Words =>
  (source.actor === null ? IMPERSONAL[source.ability] : INDIRECT[source.ability]?.(source.actor)) ?? deed(source);

export function because(...causes: readonly Words[]): Words {
  const several = causes.length > 1;
  return {
    EN: (say) => `${several ? 'Causes' : 'Cause'}: ${causes.map((cause) => say.tell(cause)).join('; ')}.`,
    RU: (say) => `${several ? 'Причины' : 'Причина'}: ${causes.map((cause) => say.tell(cause)).join('; ')}.`,
  };
}
