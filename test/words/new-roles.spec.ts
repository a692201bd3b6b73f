import { compile } from '#domain';
import { readDefinition } from '#domain/format';
import { noticeText, stepsOf } from '#projections';
import { Table } from '../kit/table.js';

const { definition, faults } = readDefinition(`
extends: gallery
name: Village
teams:
  town: { name: Village }
roles:
  postman: { name: { en: Postman, ru: Почтальон }, team: town, abilities: [post, weigh, accuse] }
  poisoner: { name: { en: Poisoner, ru: Отравитель }, team: mafia, abilities: [poison, gossip] }
abilities:
  post: { name: { en: Letter, ru: Письмо }, slot: a, targets: 1, text: REQUIRED, do: { message: target } }
  weigh: { name: { en: Scales, ru: Весы }, slot: b, targets: 2, do: { compare: target } }
  accuse: { name: { en: Accusation, ru: Обвинение }, instant: true, time: DAY, targets: 1, do: { denounce: target } }
  gossip: { name: { en: Gossip, ru: Сплетня }, slot: a, targets: 1, do: { expose: target } }
  poison:
    name: { en: Poison, ru: Яд }
    slot: b
    targets: 1
    do: { mark: target, phases: 1 }
    whileMarked: { kill: target, when: expires }
    says: { cause: { en: "a drop\\nfrom {actor}", ru: "капля, которую подливает {actor}" } }
`);

it("a host's roles get notices and steps in both languages from their definition alone", () => {
  expect(faults).toEqual([]);
  const table = Table.dealt(compile(definition!, 'village'), ['postman', 'poisoner', 'miller', 'villager', 'jester']);
  table.act('postman', 'post', ['villager'], { text: 'hi' });
  table.act('postman', 'weigh', ['miller', 'villager']);
  table.act('poisoner', 'poison', ['villager']);
  table.act('poisoner', 'gossip', ['jester']);
  table.next();
  table.act('postman', 'accuse', ['poisoner']);
  table.vote('postman', 'poisoner');
  table.next();

  const steps = stepsOf(table.ruleset, table.decisions, (id) => id).filter(
    ({ phase, ability }) => phase > 0 && !ability,
  );
  const letter = table
    .snapshot('villager')
    .notices()
    .find(({ type }) => type === 'Message')!;
  const inLanguage = (lang: 'EN' | 'RU') => [noticeText(letter, lang), ...steps.map(({ text }) => text(lang))];
  expect(inLanguage('EN')).toMatchInlineSnapshot(`
   [
     "An unsigned message: hi",
     "Night 1 is over: the moderator ends it.",
     "villager (Villager) comes under the effect of Poison, used by poisoner (Poisoner). It lasts until the end of Day 1.",
     "villager (Villager) gets an unsigned message from postman (Postman): “hi”",
     "postman (Postman) is told: “Scales: miller and villager are not equal. They appear to be on different sides.” To checks, miller (Miller) always looks like a Goon. villager (Villager) is not disguised.",
     "Gossip: the whole city learns of jester (Jester).",
     "postman (Postman) uses Accusation on poisoner (Poisoner).",
     "postman (Postman) comes out and denounces poisoner (Poisoner).",
     "Day 1 is over: the moderator ends it.",
     "postman (Postman) votes against poisoner (Poisoner).",
     "The true count is poisoner (Poisoner): 1. The vote goes against poisoner (Poisoner).",
     "poisoner (Poisoner) dies. Cause: execution by the day's vote.",
     "villager (Villager) dies. Cause: a drop from poisoner (Poisoner).",
     "The team “Village” wins: postman, miller and villager. No hostile side has anybody left alive. Still alive: postman (Postman), miller (Miller) and jester (Jester).",
   ]
  `);
  expect(inLanguage('RU')).toMatchInlineSnapshot(`
   [
     "Сообщение без подписи: hi",
     "Заканчивается ночь 1: так решает ведущий.",
     "Отныне действует способность «Яд», которую применяет poisoner (Отравитель). Цель: villager (Житель). Это продлится по день 1 включительно.",
     "villager (Житель) получает анонимное сообщение, его автор — postman (Почтальон): «hi»",
     "postman (Почтальон) узнаёт: «Весы: miller и villager — «не равно». Похоже, они на разных сторонах». Для проверок miller (Мельник) всегда выглядит как Бандит. villager (Житель) не маскируется.",
     "Сплетня: весь город узнаёт, что это jester (Шут).",
     "postman (Почтальон) применяет способность «Обвинение». Цель: poisoner (Отравитель).",
     "postman (Почтальон) раскрывает себя и выступает с обвинением, его цель — poisoner (Отравитель).",
     "Заканчивается день 1: так решает ведущий.",
     "postman (Почтальон) голосует за казнь: poisoner (Отравитель).",
     "Настоящий счёт — poisoner (Отравитель): 1. Приговор получает poisoner (Отравитель).",
     "poisoner (Отравитель) погибает. Причина: казнь по итогам голосования.",
     "villager (Житель) погибает. Причина: капля, которую подливает poisoner (Отравитель).",
     "Побеждает команда «Village»: postman, miller и villager. Ни от одной враждебной стороны никого не осталось в живых. В живых: postman (Почтальон), miller (Мельник) и jester (Шут).",
   ]
  `);
});
