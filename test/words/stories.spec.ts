import { type Lang, noticeText, stepsOf } from '#projections';
import { Table } from '../kit/table.js';

const NOIR = ['boss', 'killer', 'agent', 'officer', 'criminalist', 'policeman', 'vigilante', 'joker'];
const CLASSIC = ['boss', 'lawyer', 'commissioner', 'courtesan', 'thief', 'son', 'civilian', 'maniac'];
const NAMES = ['Anna', 'Boris', 'Vera', 'Gleb', 'Dasha', 'Egor', 'Zoya', 'Ilya'];

const story = (table: Table, phase: number, lang: Lang = 'EN') =>
  stepsOf(table.ruleset, table.decisions, (id) => NAMES[table.names.indexOf(id)] ?? id)
    .filter((step) => step.phase === phase)
    .map((step) => `${step.rule} ${step.text(lang)}`);

it('tells what stopped an order, who died of what, and why a check lied', () => {
  const table = Table.dealt('noir', NOIR);
  table.act('boss', 'interrogate', ['policeman'], { roles: ['policeman'] });
  table.act('policeman', 'guard', ['vigilante']);
  table.act('killer', 'tommy-gun', ['vigilante']);
  table.act('agent', 'frame', ['officer']);
  table.act('criminalist', 'compare', ['officer', 'policeman']);
  table.next();

  expect(story(table, 1)).toMatchInlineSnapshot(`
   [
     "T6 Night 1 is over: the moderator ends it.",
     "N20 Anna (Boss) uses Interrogation on Egor (Policeman), naming Policeman.",
     "N26 Boris (Killer) uses Tommy Gun on Zoya (Vigilante).",
     "N31 Vera (Agent) uses Frame-up on Gleb (Officer).",
     "N34 Dasha (Criminalist) uses Comparison on Gleb (Officer) and Egor (Policeman).",
     "N40 Egor (Policeman) uses Guard on Zoya (Vigilante).",
     "N20 Interrogation: Anna (Boss) takes Egor (Policeman) for a Policeman, and is right.",
     "N20 Egor (Policeman) is stopped tonight. Cause: Interrogation, used by Anna (Boss).",
     "N40 Egor (Policeman) cannot use Guard: the order is stopped.",
     "N20 Egor (Policeman) is told: “Somebody got in your way: your role's abilities did nothing tonight.” Cause: Interrogation, used by Anna (Boss).",
     "N31 Frame-up: to tonight's checks Gleb (Officer) is the Agent.",
     "N26 Zoya (Vigilante) takes 2 damage: health 2 → 0. Cause: Tommy Gun, used by Boris (Killer).",
     "N26 Zoya (Vigilante) dies. Cause: Tommy Gun, used by Boris (Killer).",
     "N26 The whole city knows that Boris (Killer) used the Tommy Gun.",
     "N34 Dasha (Criminalist) is told: “Comparison: Gleb and Egor are not equal. One appears to be Mafia, and the other Law.” Gleb (Officer) looks like the Agent tonight because of Frame-up, used by Vera (Agent). Egor (Policeman) is not disguised.",
     "N67 Ilya (Joker) is told: “Croupier: the cards in hand are Anna — 0, Boris — 0, Vera — 0, Gleb — 0, Dasha — 0, Egor — 0, Zoya — 0, Ilya — 1.”",
   ]
  `);
  expect(story(table, 1, 'RU')).toMatchInlineSnapshot(`
   [
     "T6 Заканчивается ночь 1: так решает ведущий.",
     "N20 Anna (Босс) применяет способность «Допрос». Цель: Egor (Полицейский). Названа роль: Полицейский.",
     "N26 Boris (Киллер) применяет способность «Томми-ган». Цель: Zoya (Вигиланте).",
     "N31 Vera (Агент) применяет способность «Замаза». Цель: Gleb (Офицер).",
     "N34 Dasha (Криминалист) применяет способность «Сравнение». Цели: Gleb (Офицер) и Egor (Полицейский).",
     "N40 Egor (Полицейский) применяет способность «Дозор». Цель: Zoya (Вигиланте).",
     "N20 Допрос: Anna (Босс) полагает, что Egor (Полицейский) — Полицейский, и угадывает.",
     "N20 Egor (Полицейский) на эту ночь лишается способностей роли. Причина: способность «Допрос», которую применяет Anna (Босс).",
     "N40 Egor (Полицейский) не может применить способность «Дозор»: приказ сорван.",
     "N20 Egor (Полицейский) узнаёт: «Вам помешали: этой ночью способности вашей роли не сработали». Причина: способность «Допрос», которую применяет Anna (Босс).",
     "N31 Замаза: для проверок этой ночи Gleb (Офицер) — Агент.",
     "N26 Zoya (Вигиланте) получает 2 урона, здоровье: 2 → 0. Причина: способность «Томми-ган», которую применяет Boris (Киллер).",
     "N26 Zoya (Вигиланте) погибает. Причина: способность «Томми-ган», которую применяет Boris (Киллер).",
     "N26 Весь город узнаёт: Boris (Киллер) пускает в ход «Томми-ган».",
     "N34 Dasha (Криминалист) узнаёт: «Сравнение: Gleb и Egor — «не равно». Похоже, кто-то из них за Мафию, а кто-то за Закон». Gleb (Офицер) этой ночью выглядит как Агент: действует способность «Замаза», которую применяет Vera (Агент). Egor (Полицейский) не маскируется.",
     "N67 Ilya (Джокер) узнаёт: «Крупье считает карты: Anna — 0, Boris — 0, Vera — 0, Gleb — 0, Dasha — 0, Egor — 0, Zoya — 0, Ilya — 1».",
   ]
  `);
});

it("follows an attack to the Courtesan's client, and gives the true count of a vote", () => {
  const table = Table.dealt('classic', CLASSIC);
  table.act('boss', 'kill', ['civilian']);
  table.act('courtesan', 'lure', ['civilian']);
  table.act('maniac', 'murder', ['courtesan']);
  table.act('lawyer', 'blackmail', ['thief']);
  table.next();
  table.send('son', { type: 'claim', about: table.seat('son'), role: 'civilian', faction: null });
  table.send('boss', { type: 'claim', about: table.seat('boss'), role: null, faction: 'TOWN' });
  table.vote('thief', 'boss');
  table.vote('commissioner', 'boss');
  table.vote('boss', 'thief');
  table.next();

  expect([...story(table, 1), ...story(table, 2)]).toMatchInlineSnapshot(`
   [
     "T6 Night 1 is over: the moderator ends it.",
     "C5 Anna (Boss) uses Kill on Zoya (Civilian).",
     "C7 Boris (Lawyer) uses Blackmail on Dasha (Thief).",
     "C10 Gleb (Courtesan) uses Lure on Zoya (Civilian).",
     "C17 Ilya (Maniac) uses Murder on Gleb (Courtesan).",
     "C7 Dasha (Thief) comes under the effect of Blackmail, used by Boris (Lawyer). It lasts until the end of Day 1.",
     "C5 The gang's count, with each ballot at its weight, is Zoya (Civilian): 2. The victim is Zoya (Civilian).",
     "C6 Anna (Boss) does the deed, drawn from those who voted for the victim.",
     "C17 Gleb (Courtesan) is fatally hit. Cause: Murder, used by Ilya (Maniac).",
     "C10 Zoya (Civilian) comes to no harm. The danger: the gang's attack, carried out by Anna (Boss). The target is not at home, but with the Courtesan.",
     "C10 Zoya (Civilian) is fatally hit. Cause: being the client of Gleb (Courtesan), who was killed tonight.",
     "C17 Gleb (Courtesan) dies. Cause: Murder, used by Ilya (Maniac).",
     "C10 Zoya (Civilian) dies. Cause: being the client of Gleb (Courtesan), who was killed tonight.",
     "T20 Egor (Boss's Son) claims to be a Civilian. That is false, though they believe it.",
     "T20 Anna (Boss) claims to be with the Town. That is a lie.",
     "T6 Day 1 is over: the moderator ends it.",
     "T10 Anna (Boss) votes against Dasha (Thief).",
     "T10 Vera (Commissioner) votes against Anna (Boss).",
     "T10 Dasha (Thief) votes against Anna (Boss).",
     "C7 In secret, 1 vote is taken off Anna (Boss). The ballot of Dasha (Thief) does not count. Cause: Blackmail, used by Boris (Lawyer).",
     "T10 The true count is Anna (Boss): 1, Dasha (Thief): 1. It is a tie, so nobody is condemned.",
   ]
  `);
  expect([...story(table, 1, 'RU'), ...story(table, 2, 'RU')]).toMatchInlineSnapshot(`
   [
     "T6 Заканчивается ночь 1: так решает ведущий.",
     "C5 Anna (Босс мафии) применяет способность «Убийство». Цель: Zoya (Мирный житель).",
     "C7 Boris (Адвокат мафии) применяет способность «Шантаж». Цель: Dasha (Вор).",
     "C10 Gleb (Путана) применяет способность «Свидание». Цель: Zoya (Мирный житель).",
     "C17 Ilya (Маньяк) применяет способность «Расправа». Цель: Gleb (Путана).",
     "C7 Отныне действует способность «Шантаж», которую применяет Boris (Адвокат мафии). Цель: Dasha (Вор). Это продлится по день 1 включительно.",
     "C5 Счёт в банде с учётом веса голосов — Zoya (Мирный житель): 2. Жертва — Zoya (Мирный житель).",
     "C6 На дело идёт Anna (Босс мафии): так решает жребий среди голосовавших за жертву.",
     "C17 Gleb (Путана) получает смертельный удар. Причина: способность «Расправа», которую применяет Ilya (Маньяк).",
     "C10 Zoya (Мирный житель) уходит от удара. Источник опасности: нападение банды, исполнитель — Anna (Босс мафии). Цели нет дома: её увела Путана.",
     "C10 Zoya (Мирный житель) получает смертельный удар. Причина: свидание в ту самую ночь, когда от нападения гибнет Gleb (Путана).",
     "C17 Gleb (Путана) погибает. Причина: способность «Расправа», которую применяет Ilya (Маньяк).",
     "C10 Zoya (Мирный житель) погибает. Причина: свидание в ту самую ночь, когда от нападения гибнет Gleb (Путана).",
     "T20 Egor (Сын босса мафии) заявляет: «Я — Мирный житель». Это неправда, хоть и сказано искренне.",
     "T20 Anna (Босс мафии) заявляет: «Я на стороне мирных». Это ложь.",
     "T6 Заканчивается день 1: так решает ведущий.",
     "T10 Anna (Босс мафии) голосует за казнь: Dasha (Вор).",
     "T10 Vera (Комиссар) голосует за казнь: Anna (Босс мафии).",
     "T10 Dasha (Вор) голосует за казнь: Anna (Босс мафии).",
     "C7 Anna (Босс мафии) тайно теряет 1 голос. Dasha (Вор) голосует впустую. Причина: способность «Шантаж», которую применяет Boris (Адвокат мафии).",
     "T10 Настоящий счёт — Anna (Босс мафии): 1, Dasha (Вор): 1. Голоса разделились поровну, приговора нет.",
   ]
  `);
});

it('tells a seat what changed, in either language', () => {
  const table = Table.dealt('noir', NOIR);
  table.act('joker', 'deal', ['officer'], { text: 'hi' });
  table.act('killer', 'pistol', ['officer']);
  table.next();

  const notices = table
    .snapshot('officer')
    .notices()
    .filter(({ type }) => type !== 'SeatsChanged');
  expect(notices.map((notice) => `${noticeText(notice, 'EN')} | ${noticeText(notice, 'RU')}`)).toMatchInlineSnapshot(`
   [
     "You are an Officer. | Ваша роль — Офицер.",
     "Night 1 falls. | Ночь 1. Город засыпает.",
     "officer is taken to Hospital. | officer попадает в Госпиталь.",
     "You are wounded: your health is 1. You hold 1 card. | Вы ранены, здоровье: 1. У вас на руках 1 карта.",
     "A note from the Joker: hi | Записка от Джокера: hi",
     "Day 1 breaks. | День 1. Город просыпается.",
   ]
  `);
});

it('N52: words a right guess as the truth, and a role that a disguise could sway as an appearance', () => {
  const table = Table.dealt('noir', [...NOIR, 'genius']);
  table.act('joker', 'bluff', [], { roles: ['officer'] });
  table.act('joker', 'deal', ['killer']);
  table.act('genius', 'bug', ['joker'], { roles: ['joker'] });
  table.next(2);
  table.act('killer', 'bluff', [], { roles: ['officer'] });
  table.next();

  const learned = ['genius', 'joker']
    .flatMap((name) => table.snapshot(name).notices())
    .filter(({ type }) => type === 'RoleLearned');
  expect(learned.map((notice) => `${noticeText(notice, 'EN')} | ${noticeText(notice, 'RU')}`)).toEqual([
    'Bug: joker is the Joker. | Жучок: joker — Джокер.',
    'Croupier: killer appears to be an Officer. | Крупье: killer выглядит как Офицер.',
  ]);
});
