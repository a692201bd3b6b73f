import { readFileSync } from 'node:fs';
import { definitionJsonSchema } from '#domain/format';
import { type EventStore, openStore } from '#event-store';
import { Client, codeOf, startTestServer, type TestServer } from '../kit/index.js';
import { listAll, openLobby, send, settled, viewOf } from '../lists/kit.js';
import { collect, freshFolder } from '../store/kit.js';
import { OUR_CLUB, publish, rulesetOf } from './kit.js';

let store: EventStore;
let server: TestServer;
let author: Client;
let club: string;

beforeAll(async () => {
  store = await openStore({ dataDir: freshFolder() });
  server = await startTestServer({ store, limits: { sizes: { rulesetsPerAuthor: 8 } } });
  author = await server.signUp('Author');
  club = await publish(author, OUR_CLUB);
});
afterAll(() => server.close());

const named = (name: string) => `extends: classic\nname: ${name}`;
const ask = (field: string, fields: string, definition: string) =>
  author.request(`query ($definition: String!) { it: ${field}(definition: $definition) { ${fields} } }`, {
    definition,
  });

test("anybody who has the id reads a ruleset, in its author's words, and it is in no list", async () => {
  const stranger = new Client(server.url);
  const fields = 'id builtIn definition name ru: name(lang: RU) setups(seats: 7) { code roles }';
  const { setups, ...ruleset } = await rulesetOf(stranger, ` ${club.toUpperCase()}`, fields);
  expect(ruleset).toEqual({ id: club, builtIn: false, definition: OUR_CLUB, name: 'Our club', ru: 'Наш клуб' });
  expect(setups.at(-1)).toEqual({
    code: 'front-page',
    roles: ['boss', 'mafioso', 'commissioner', 'doctor', 'reporter', 'civilian', 'civilian'],
  });
  expect((await stranger.request('{ rulesets { id } }')).rulesets).not.toContainEqual({ id: club });
  expect(await Promise.all(['nope', '0'.repeat(24)].map((id) => codeOf(rulesetOf(stranger, id, 'id'))))).toEqual([
    'NOT_FOUND',
    'NOT_FOUND',
  ]);
  expect(await codeOf(publish(stranger, OUR_CLUB))).toBe('UNAUTHENTICATED');
});

test('a check, a preview, a refusal and a repeat store nothing', async () => {
  const first = await publish(author, named('First'), 'once');
  const head = await store.head();
  const slip = OUR_CLUB.replace('team: town', 'team: twon');
  const fault = { line: 11, path: 'roles.reporter.team', message: expect.stringMatching(/twon.*town/) };

  expect(await ask('checkRuleset', 'line path message', slip)).toEqual({ it: [fault] });
  expect(await ask('previewRuleset', 'faults { line } ruleset { id }', slip)).toEqual({
    it: { faults: [{ line: 11 }], ruleset: null },
  });
  expect(await ask('previewRuleset', 'faults { line } ruleset { id }', OUR_CLUB)).toEqual({
    it: { faults: [], ruleset: { id: club } },
  });
  await expect(publish(author, slip)).rejects.toThrow(/^BAD_USER_INPUT: The definition has a fault on line 11: .*twon/);
  expect(await codeOf(publish(author, `${OUR_CLUB}#${'я'.repeat(140_000)}`))).toBe('BAD_USER_INPUT');
  expect([await publish(author, OUR_CLUB), await publish(author, named('Second'), 'once')]).toEqual([club, first]);
  expect(await store.head()).toBe(head);
});

test('an account lists its own rulesets, and stops at its quota though it asks many times at once', async () => {
  const eager = await server.signUp('Eager');
  const results = await Promise.all([...'ABCDEFGHIJ'].map((name) => codeOf(publish(eager, named(name)))));
  expect(results.sort()).toEqual([...Array(2).fill('FORBIDDEN'), ...Array(8).fill('OK')]);
  const { myRulesets } = await eager.request('{ myRulesets { name } }');
  expect(new Set(myRulesets.map(({ name }: { name: string }) => name)).size).toBe(8);
});

test('a definition extends a published one, and borrows from it', async () => {
  const heir = await publish(author, `extends: '${club}'\nroles: { hack: { from: ${club}/reporter } }`);
  const { roles } = await rulesetOf(author, heir, 'roles { code }');
  expect(roles.slice(-2)).toEqual([{ code: 'reporter' }, { code: 'hack' }]);
  expect((await ask('checkRuleset', 'line path', `extends: ${'a'.repeat(24)}`)).it).toEqual([
    { line: 1, path: 'extends' },
  ]);
});

test("a setup gives a game its roles and settings, and the host's settings come first", async () => {
  const ruleset = await publish(
    author,
    `${named('Quick')}\nsetups: { quick: { roles: [boss], seats: 5, settings: { maxNights: 2, tie: RANDOM } } }`,
  );
  const input = { ruleset, setup: ' Quick', settings: { maxNights: 3 } };
  expect(await send(author, 'createGame', input, 'maxSeats settings { maxNights tie }')).toEqual({
    maxSeats: 5,
    settings: { maxNights: 3, tie: 'RANDOM' },
  });
  for (const bad of [{ setup: 'slow' }, { roles: ['boss'] }, { ruleset: '0'.repeat(24) }])
    expect(await codeOf(send(author, 'createGame', { ...input, ...bad }))).toBe('BAD_USER_INPUT');
});

test('its games share one stored definition, are listed when asked for, and are counted', async () => {
  const play = async () => {
    const gameId = await openLobby(author, { ruleset: club, setup: 'front-page', moderated: true });
    await send(author, 'addBots', { gameId, count: 7 });
    await send(author, 'startGame', { gameId });
    // The bots may have ended it already.
    await codeOf(send(server.admin, 'endGame', { gameId }));
    return gameId;
  };
  const games = [await play(), await play()];
  const { rules } = await viewOf(author, games[0]!, 'rules { id definitionHash }');
  const kept = await collect(store.readLog({ types: ['DefinitionKept'] }));
  expect(
    kept.filter(({ data }) => data.includes('Наш клуб') && !data.includes('hack')).map(({ stream }) => stream),
  ).toEqual([`definition-${rules.definitionHash}`]);

  await settled(server.admin);
  const fields = 'id rulesetName';
  expect(await listAll(author, null, { fields })).toEqual([]);
  expect(await listAll(author, { ruleset: club }, { fields })).toEqual(
    games.toReversed().map((id) => ({ id, rulesetName: 'Our club' })),
  );
  const query = 'query ($club: ID!) { admin { roleStats(ruleset: $club, bots: true) { role played } } }';
  expect((await server.admin.request(query, { club })).admin.roleStats).toContainEqual({ role: 'reporter', played: 2 });
});

test('an address can neither pile checks up nor publish without end', async () => {
  const limited = await startTestServer({
    env: { LICHINA_RATE_LIMIT: '1' },
    limits: { counts: { checksPerAddress: 2 }, rates: { rulesetsPerAccount: { burst: 1, perMinute: 0.001 } } },
  });
  try {
    const eager = await limited.signUp();
    const checks = ['a', 'b', 'c'].map((name) => `${name}: checkRuleset(definition: "extends: classic") { line }`);
    expect(await codeOf(eager.request(`{ ${checks.slice(1).join(' ')} }`))).toBe('OK');
    await publish(eager, named('First'));
    expect(await codeOf(publish(eager, named('Second')))).toBe('RATE_LIMITED');
    await expect(eager.request(`{ ${checks.join(' ')} }`)).rejects.toThrow('waiting to be checked');
  } finally {
    await limited.close();
  }
});

test('the JSON Schema is served, and the one that is shipped is current (if not, `npm run schema`)', async () => {
  const served = await (await fetch(new URL('/ruleset.schema.json', server.url))).text();
  const russian = await (await fetch(new URL('/ruleset.schema.json?lang=ru', server.url))).json();
  expect(russian.properties.roles.description).toBe('Роли по кодам.');
  const shipped = readFileSync(new URL('../../rulesets/schema.json', import.meta.url), 'utf8');
  expect([JSON.parse(served), JSON.parse(shipped)]).toEqual(
    Array(2).fill(JSON.parse(JSON.stringify(definitionJsonSchema()))),
  );
});
