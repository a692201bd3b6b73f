import { type Client, codeOf, signUp, startTestServer, type TestServer } from '../kit/index.js';
import { send } from '../lists/kit.js';

const LEAN = `query ($ruleset: ID, $definition: String, $roles: [ID!], $seats: Int, $settings: SettingsInput) {
  lean(ruleset: $ruleset, definition: $definition, roles: $roles, seats: $seats, settings: $settings) {
    towards games en: text ru: text(lang: RU) mafiaShare { rate } factions { faction } roles { role } } }`;

let server: TestServer;
let host: Client;

beforeAll(async () => {
  server = await startTestServer({ env: { LICHINA_RATE_LIMIT: '1' }, limits: { counts: { leansPerAddress: 1 } } });
  host = await signUp(server.url, 'Host');
});
afterAll(() => server.close());

const lean = async (variables: object) => (await host.request(LEAN, variables)).lean;

test('a list says which way it leans, in both languages, and the same however it is typed', async () => {
  const roles = ['boss', 'mafioso', 'civilian', 'civilian', 'civilian', 'civilian'];
  const answer = await lean({ ruleset: 'classic', roles });
  const percent = Math.round(100 * answer.mafiaShare.rate);
  expect(answer).toMatchObject({
    towards: 'MAFIA',
    en: `This table leans to the Mafia. In ${answer.games} games of bots, the Mafia’s share of the wins was ${percent}%.`,
    ru: expect.stringMatching(/^Перевес у Мафии\./),
    factions: [{ faction: 'MAFIA' }, { faction: 'TOWN' }],
    roles: [{ role: 'boss' }, { role: 'civilian' }, { role: 'mafioso' }],
  });
  expect(await lean({ ruleset: ' Classic', roles: roles.toReversed().map((role) => role.toUpperCase()) })).toEqual(
    answer,
  );
});

test('so does a list of a definition that is not published', async () => {
  const definition = 'extends: classic\nroles: { commissioner: { repeats: true } }';
  const roles = ['boss', ...Array<string>(4).fill('commissioner')];
  expect((await lean({ definition, roles })).towards).toBe('TOWN');
});

test('one address cannot fill the queue', async () => {
  const other = await signUp(server.url, 'Other', { 'x-forwarded-for': '198.18.0.1' });
  const ask = (client: Client, maxNights: number) =>
    codeOf(client.request(LEAN, { ruleset: 'classic', seats: 5, settings: { maxNights } }));
  const [first, second, others] = await Promise.all([ask(host, 1), ask(host, 2), ask(other, 3)]);
  expect([[first, second].sort(), others]).toEqual([['OK', 'RATE_LIMITED'], 'OK']);
  expect(await ask(host, 4)).toBe('OK');
});

test.each([
  [{ seats: 9 }, 'either a ruleset or a definition'],
  [{ ruleset: 'noir' }, 'either a list of roles or a number of seats'],
  [{ ruleset: 'chess', seats: 9 }, 'chess'],
  [{ ruleset: 'noir', seats: 1e9 }, 'no default list'],
  [{ ruleset: 'noir', roles: [] }, '5 to 24'],
  [{ ruleset: 'noir', roles: ['boss', 'doctor', 'officer', 'officer', 'officer'] }, 'doctor'],
  [{ ruleset: 'noir', seats: 9, settings: { executor: true } }, 'executor'],
  [{ definition: 'extends: chess', seats: 9 }, 'chess'],
])('%j is refused with its cause', async (variables, message) => {
  await expect(lean(variables)).rejects.toThrow(message);
  expect(await codeOf(lean(variables))).toBe('BAD_USER_INPUT');
});

test("a setup's guises are shown as a whole table, which its game then has", async () => {
  const { ruleset } = await host.request(
    '{ ruleset(id: "noir") { setups(seats: 11) { code settings { guises { role guises } } } } }',
  );
  const { settings } = ruleset.setups.find(({ code }: { code: string }) => code === 'full-cast');
  expect(settings.guises).toEqual(
    expect.arrayContaining([
      { role: 'boss', guises: ['boss', 'criminalist', 'officer'] },
      { role: 'officer', guises: ['criminalist', 'detective', 'officer', 'policeman', 'vigilante'] },
    ]),
  );
  const input = { ruleset: 'noir', setup: 'full-cast' };
  expect(await send(host, 'createGame', input, 'settings { guises { role guises } }')).toEqual({ settings });
});
