import { Client, startTestServer, type TestServer } from '../kit/index.js';

let server: TestServer;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.close());

const rulesets = async (fields: string) =>
  (await new Client(server.url).request(`{ rulesets { ${fields} } }`)).rulesets;

it('lists the rulesets to a caller with no token', async () => {
  expect(
    await rulesets('id name ru: name(lang: RU) rulings minSeats maxSeats defaults { id health executor }'),
  ).toEqual([
    {
      id: 'noir',
      name: 'Noir',
      ru: 'Нуар',
      rulings: ['REMOVE', 'POISON', 'SPARE', 'BLOCK', 'REVIVE'],
      minSeats: 7,
      maxSeats: 20,
      defaults: { id: 'noir/defaults', health: 2, executor: null },
    },
    {
      id: 'classic',
      name: 'Classic',
      ru: 'Классика',
      rulings: ['REMOVE', 'SPARE', 'BLOCK', 'REVIVE'],
      minSeats: 5,
      maxSeats: 20,
      defaults: { id: 'classic/defaults', health: null, executor: true },
    },
    expect.objectContaining({ id: 'gallery', name: 'Gallery', ru: 'Галерея', minSeats: 5, maxSeats: 20 }),
  ]);
});

it("gives a role's own abilities and lenders, and not what they lend", async () => {
  const [noir, classic] = await rulesets('roles { code name(lang: RU) faction repeats guises abilities }');
  expect(noir.roles[0]).toEqual({
    code: 'boss',
    name: 'Босс',
    faction: 'MAFIA',
    repeats: false,
    guises: ['boss', 'criminalist', 'officer'],
    abilities: ['interrogate', 'call', 'brain-trust', 'sawn-off', 'pistol'],
  });
  expect(classic.roles).toContainEqual({
    code: 'paranoid',
    name: 'Параноик',
    faction: 'TOWN',
    repeats: false,
    guises: [],
    abilities: ['paranoia'],
  });
});

it('takes a null language for the default', async () => {
  expect(await rulesets('name(lang: null)')).toEqual([{ name: 'Noir' }, { name: 'Classic' }, { name: 'Gallery' }]);
});
