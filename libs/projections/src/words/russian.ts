import { isTrueRole, type Notice } from '../notices.js';
import { personaName } from './glossary.js';
import { isNight, sentences } from './language.js';
import type { Phrasebook } from './notice-text.js';
import type { Speaker } from './speaker.js';

function seatsChanged({ change, about, players }: Notice<'SeatsChanged'>, say: Speaker): string {
  const [name, successor] = about;
  switch (change) {
    case 'OPENED':
      return `${name} собирает игру.`;
    case 'JOINED':
      return `${name} садится за стол.`;
    case 'BOTS_SEATED':
      return `За стол ${about.length > 1 ? 'садятся боты' : 'садится бот'}: ${say.list(about)}.`;
    case 'LEFT':
      return `${name} выходит из-за стола.`;
    case 'REMOVED':
      return `${name} покидает стол по решению организатора.`;
    case 'NEW_HOST':
      return `Теперь организатор игры — ${name}.`;
    case 'AWAY':
      return `${name} уходит. Место остаётся в игре.`;
    case 'IDLE':
      return `${name} молчит два дня подряд — это считается уходом.`;
    case 'RETURNED':
      return `${name} возвращается в игру.`;
    case 'HANDED':
      return `${name} уступает место: дальше играет ${successor}.`;
    case 'PERSONAS':
      return `Кто есть кто в городе: ${say.roll(players.map(({ persona }) => personaName(persona ?? '', 'RU')))}.`;
  }
}

function message({ channel, senderName, body }: Notice<'Message'>): string {
  switch (channel) {
    case 'PUBLIC':
      return `${senderName} пишет: ${body}`;
    case 'MAFIA':
      return `${senderName}, в чате Мафии: ${body}`;
    case 'DEAD':
      return `${senderName}, в чате мёртвых: ${body}`;
    case 'BOSS':
      return `Звонок от Босса: ${body}`;
    case 'JOKER':
      return `Записка от Джокера: ${body}`;
  }
}

function selfChanged({ role, secondRole, health, cards, plans, before }: Notice<'SelfChanged'>, say: Speaker): string {
  const hand = cards > 0 ? `У вас на руках ${say.count(cards, 'card')}.` : 'У вас больше нет карт.';
  if (!before) return sentences(`Ваша роль — ${say.role(role)}.`, cards > 0 && hand);
  return sentences(
    role !== before.role && `Теперь ваша роль — ${say.role(role)}.`,
    secondRole && secondRole !== before.secondRole && `В двойной жизни вы — ${say.role(secondRole)}.`,
    health < before.health && (health > 0 ? `Вы ранены, здоровье: ${health}.` : 'Вы погибли.'),
    health > before.health && `Ваши раны зажили, здоровье: ${health}.`,
    cards !== before.cards && hand,
    plans !== before.plans && `У вас ${say.count(plans, 'plan')}.`,
  );
}

function answered({ ability, seat, yes }: Notice<'Answered'>, say: Speaker): string {
  const answers: Readonly<Record<string, string>> = {
    check: yes ? 'состоит в Мафии' : 'не состоит в Мафии',
    confess: yes ? 'живёт во грехе' : 'живёт без греха',
    watch: yes ? 'этой ночью выходит из дома' : 'этой ночью на улице не показывается',
  };
  return `${say.ability(ability)}: ${say.name(seat)} ${answers[ability] ?? (yes ? '— да' : '— нет')}.`;
}

function gameEnded({ outcome, winners, roles }: Notice<'GameEnded'>, say: Speaker): string {
  const undecided = {
    DRAW: 'В живых не осталось никого: ничья.',
    TIMEOUT: 'Последний день прошёл, а победителя нет: ничья.',
    ABANDONED: 'Игра прервана.',
  };
  return sentences(
    outcome === 'WON' ? say.victory(winners, roles) : undecided[outcome],
    roles.length > 0 && `Роли: ${say.roll(roles.map((role) => say.role(role)))}.`,
  );
}

const WHEREABOUTS = { FREE: 'снова на свободе', HOSPITAL: 'попадает в Госпиталь', PRISON: 'отправляется в Тюрьму' };

export const RUSSIAN: Phrasebook = {
  SeatsChanged: seatsChanged,
  PhaseBegan: ({ kind, number }) =>
    kind === 'NIGHT' ? `Ночь ${number}. Город засыпает.` : `День ${number}. Город просыпается.`,
  BallotCast({ seat, choice, phase }, say) {
    if (choice === null) return `${say.name(seat)} отзывает свой голос.`;
    return `${say.name(seat)} ${isNight(phase) ? 'выбирает жертву' : 'голосует за казнь'}: ${say.name(choice)}.`;
  },
  ReadinessChanged: ({ seat, ready }, say) => `${say.name(seat)} ${ready ? 'заканчивает ход' : 'хочет ещё подумать'}.`,
  Verdict: ({ leader }, say) =>
    leader === null
      ? 'Голосование окончено: приговора нет.'
      : `Голосование окончено: приговор получает ${say.name(leader)}.`,
  Died: ({ seat, revealed }, say) =>
    sentences(`${say.name(seat)} погибает.`, revealed && `Роль: ${say.role(revealed)}.`),
  Moved: ({ seat, location }, say) => `${say.name(seat)} ${WHEREABOUTS[location]}.`,
  Exposed: (notice, say) => `Весь город узнаёт: ${say.name(notice.seat)} пускает в ход ${say.use(notice)}.`,
  Denounced: ({ seat, accused }, say) =>
    `${say.name(seat)} раскрывает свою роль — Священник — и объявляет: ${say.name(accused)} живёт во грехе.`,
  Claimed({ seat, about, claimedRole, claimedFaction }, say) {
    const what = claimedFaction ? say.side(claimedFaction) : `— ${say.role(claimedRole ?? '')}`;
    return `${say.name(seat)} заявляет: «${about === seat ? 'Я' : say.name(about)} ${what}».`;
  },
  GameEnded: gameEnded,
  RematchOffered: () => 'Объявлен реванш: новый стол уже открыт.',
  RolesAnnounced: ({ roles }, say) => `Роли в игре: ${say.cast(roles)}.`,
  RolesShown: ({ roles }, say) => `Настоящие роли: ${say.roll(roles.map((role) => say.role(role)))}.`,
  Message: message,
  SelfChanged: selfChanged,
  OrdersChanged: ({ orders }, say) =>
    orders.length > 0 ? `Ваши приказы: ${orders.map((order) => say.order(order)).join('; ')}.` : 'У вас нет приказов.',
  AbilityUsed(use, say) {
    const targets = [...new Set(use.targets)];
    return sentences(
      `Вы применили способность ${say.use(use)}.`,
      targets.length > 0 && `${targets.length > 1 ? 'Цели' : 'Цель'}: ${say.names(targets)}.`,
    );
  },

  RoleLearned: (notice, say) =>
    `${say.ability(notice.ability)}: ${say.name(notice.seat)} ${isTrueRole(notice) ? '—' : 'выглядит как'} ${say.role(notice.role)}.`,
  GuisesLearned: ({ ability, seat, guises }, say) =>
    `${say.ability(ability)}: ${say.name(seat)} носит ${guises.length > 1 ? 'личины' : 'личину'} ${say.list(guises.map((guise) => say.quote(say.role(guise))))}.`,
  FactionLearned: ({ ability, seat, faction }, say) =>
    `${say.ability(ability)}: судя по всему, ${say.name(seat)} ${say.side(faction)}.`,
  SuspectsLearned({ ability, victim, suspects }, say) {
    if (ability === 'paranoia')
      return `Этой ночью за вами приходила банда. Вы разглядели исполнителя: это ${say.names(suspects)}.`;
    const matter = victim === null ? '' : ` (жертва — ${say.name(victim)})`;
    return `${say.ability(ability)}${matter}: ${suspects.length > 0 ? `под подозрением ${say.names(suspects)}` : 'подозреваемых нет'}.`;
  },
  Compared: ({ seats, equal }, say) =>
    equal
      ? `Сравнение: ${say.names(seats)} — «равно». Похоже, они на одной стороне или среди них есть Нейтрал.`
      : `Сравнение: ${say.names(seats)} — «не равно». Похоже, кто-то из них за Мафию, а кто-то за Закон.`,
  Answered: answered,
  CardsCounted: ({ ability, counts }, say) => `${say.ability(ability)} считает карты: ${say.roll(counts)}.`,
  Blocked: () => 'Вам помешали: этой ночью способности вашей роли не сработали.',
  Threatened: () =>
    'Вам угрожают. Если следующей ночью вы примените способность роли, недоступную из Госпиталя и Тюрьмы, то получите 1 урона.',
  Named: ({ role }, say) => `Джокер идёт ва-банк и проигрывает. По его версии, вы — ${say.role(role)}.`,
};
