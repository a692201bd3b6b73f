import { readFileSync, rmSync } from 'node:fs';
import { NO_DEADLINES, read, recorded, restartableServer } from '../games/kit.js';
import { Client, tempDir } from '../kit/index.js';
import { closingAfterEach } from '../platform/helpers.js';
import { BOT_TOKEN, BotApi, SECOND_MS } from './bot-api.js';
import { Program } from './kit.js';

const GROUP = -100;
const PEOPLE = ['Anna', 'Boris', '<b>Vera</b>', 'Gleb', 'Dasha'].map((first_name, i) => ({ id: 11 + i, first_name }));
type Person = (typeof PEOPLE)[number];
const [anna, boris] = PEOPLE as [Person, Person];

const started = closingAfterEach();
const server = restartableServer({ fresh: true });
let telegram: BotApi;
let bot: Program;
let folder: string;

beforeEach(async () => {
  telegram = await new BotApi().listen();
  folder = tempDir();
});
afterEach(async () => {
  await bot.close('SIGKILL');
  await telegram.close();
  rmSync(folder, { recursive: true });
  expect([telegram.breaches, bot.errors]).toEqual([[], []]);
});

async function startBot(settings: object = NO_DEADLINES) {
  const env = {
    LICHINA_URL: server.url,
    TELEGRAM_TOKEN: BOT_TOKEN,
    TELEGRAM_API: telegram.url,
    TELEGRAM_STATE: `${folder}/state.json`,
    TELEGRAM_SETTINGS: JSON.stringify(settings),
    TELEGRAM_SECOND_MS: String(SECOND_MS),
  };
  bot = await started(Promise.resolve(new Program(['examples/telegram/bot.mjs'], env)));
}

const memory = () => JSON.parse(readFileSync(`${folder}/state.json`, 'utf8'));

const hears = (chat: number, line: string | RegExp) =>
  bot.until(() => telegram.lines(chat).some((heard) => (typeof line === 'string' ? heard === line : line.test(heard))));

/** The buttons of the latest message whose last line is `question`. */
const buttonsUnder = (chat: number, question: string | RegExp) =>
  bot.until(
    () =>
      telegram.messages(chat).findLast(({ text, buttons }) => buttons[0] && text.split('\n').at(-1)!.match(question))
        ?.buttons,
  );

async function press(person: Person, question: string | RegExp, label: string | RegExp) {
  const buttons = await buttonsUnder(person.id, question);
  telegram.press(person, buttons.find(({ text }) => text.match(label))!.callback_data!);
}

/** Opens a table, seats the people in order, and gives the game's id. */
async function seat(people: Person[], command = '/new') {
  telegram.write(anna, command, GROUP);
  const [join] = await buttonsUnder(GROUP, /\/deal/);
  for (const person of people) {
    telegram.write(person, `/start ${new URL(join!.url!).searchParams.get('start')}`);
    await bot.until(() => telegram.lines(person.id).length > 0);
  }
  return Object.keys(memory().tables)[0]!;
}

const noticesOf = async (id: string, seat?: number): Promise<{ text: string; public: boolean }[]> =>
  (await read(server.admin, id, 'notices { text public }', { seat })).notices;

test('a game is played by buttons, through restarts and Telegram’s refusals, and each line comes once to the right chat', async () => {
  await startBot();
  const id = await seat(PEOPLE);
  telegram.write(boris, '/deal', GROUP);
  await hears(GROUP, 'Only whoever opened the table can do that.');
  telegram.troubles.push(429, 502);
  telegram.write(anna, '/deal', GROUP);
  await hears(GROUP, 'Night 1 falls.');

  const roles = await Promise.all(PEOPLE.map((_, i) => read(server.admin, id, 'me { role }', { seat: i + 1 })));
  const boss = PEOPLE[roles.findIndex(({ me }) => me.role === 'boss')]!;
  const [victim, absent, ...others] = PEOPLE.filter((person) => person !== boss) as [Person, Person, Person];
  await press(boss, 'Night 1 falls', 'Kill');
  await press(boss, 'Kill: choose a player', victim.first_name);
  telegram.write(boss, 'A quiet\nnight');
  await hears(boss.id, `${boss.first_name}, to the Mafia: A quiet ⏎ night`);

  // The bot stops with news still to send, and Telegram gives it its last updates again.
  for (const person of PEOPLE) await press(person, 'Night 1 falls', 'Ready');
  telegram.blocked.add(absent.id);
  await bot.until(async () => (await read(server.admin, id, 'phase { index }')).phase.index === 2);
  expect([await bot.close(), bot.errors]).toEqual([0, []]);
  telegram.forgetConfirmation(PEOPLE.length + 3);
  await startBot();
  await hears(GROUP, 'Day 1 breaks.');
  await server.restart();

  await press(boss, 'Night 1 falls', 'Ready');
  await bot.until(() => telegram.answers.includes("That button's time has passed."));
  telegram.migrated.set(GROUP, GROUP - 1);
  for (const person of others) {
    await press(person, 'Day 1 breaks', 'Vote');
    await press(person, 'Whom do you vote against', boss.first_name);
    await hears(GROUP - 1, `${person.first_name} votes to execute ${boss.first_name}.`);
  }
  await press(boss, 'Day 1 breaks', 'Vote');
  await press(boss, 'Whom do you vote against', 'Nobody');
  telegram.write(anna, '/pause', GROUP - 1);
  telegram.write(anna, '/resume', GROUP - 1);
  telegram.write(absent, 'I am back');
  telegram.write(anna, '/stop', GROUP - 1);
  await hears(GROUP - 1, /^The game is abandoned/);

  const everybodys = (await noticesOf(id)).map(({ text }) => text);
  const own = await Promise.all(
    PEOPLE.map(async (_, i) => (await noticesOf(id, i + 1)).filter((notice) => !notice.public).map(({ text }) => text)),
  );
  const secrets = new Set(own.flat());
  const told = () => PEOPLE.map((person) => telegram.lines(person.id).filter((line) => secrets.has(line)));
  await bot.until(() => told().flat().length >= own.flat().length);
  expect(told()).toEqual(own);
  expect([...telegram.lines(GROUP), ...telegram.lines(GROUP - 1)].filter((line) => !/\/deal|^Only/.test(line))).toEqual(
    everybodys,
  );
  expect(telegram.lines(absent.id)).toContain('Day 1 breaks.');
  expect(telegram.lines(boss.id).filter((line) => line === 'What now?')).toHaveLength(1);
  expect(await recorded(server, id, 'say')).toHaveLength(1);
  expect((await recorded(server, id, 'vote')).length).toBe(others.length + 1);
  expect([await recorded(server, id, 'pause'), await recorded(server, id, 'resume')]).toMatchObject([[{}], [{}]]);
});

test.each(['SIGTERM', 'SIGKILL'] as const)(
  'a press that waits for the server outlives a %s, and acts once',
  async (signal) => {
    await startBot();
    const id = await seat([anna]);
    telegram.write(anna, '/bots 4', GROUP);
    telegram.write(anna, '/deal', GROUP);
    await buttonsUnder(anna.id, 'Night 1 falls');
    await bot.until(() => memory().outbox.length === 0);

    await server.close();
    await press(anna, 'Night 1 falls', 'Ready');
    await bot.until(() => telegram.answers.length > 0);
    await bot.close(signal);
    await server.start();
    await startBot();
    await hears(anna.id, 'Anna is ready.');
    const readiness = await recorded(server, id, 'ready');
    expect(readiness.filter(({ command }) => command.by.kind === 'account')).toHaveLength(1);
  },
);

test('it speaks the table’s language, renews a token, and reminds those who are not ready', async () => {
  await startBot({ nightSeconds: 4 });
  await seat([anna, boris], '/new classic ru');
  await new Client(server.url, memory().accounts[anna.id].token).request('mutation { revokeToken(all: true) }');
  telegram.write(anna, '/deal', GROUP);
  await hears(GROUP, /^Для игры нужно не меньше/);
  telegram.write(anna, '/bots 3', GROUP);
  telegram.write(anna, '/deal', GROUP);
  await hears(GROUP, 'За стол садятся боты: Бот А, Бот Б и Бот В.');
  await press(anna, 'Ночь 1', 'Закончить ход');

  await hears(boris.id, /^Фаза закончится через \d секунд.?, а вы не закончили ход\.$/);
  expect(telegram.lines(anna.id).at(-1)).toBe('Anna заканчивает ход.');
});
