import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Accounts } from '../../apps/api/src/identity/accounts.js';
import { STORE } from '../../apps/api/src/providers.js';
import { Client, codeOf, startTestServer, tempDir } from '../kit/index.js';
import { NOTES, startProbe, type Probe } from './probe.js';
import { RECOVER, SUSPEND, as, refresh, whoIs } from './tokens.js';
import { closingAfterEach } from './helpers.js';

const closing = closingAfterEach();
let server: Probe;
beforeAll(async () => {
  server = await startProbe();
});
afterAll(() => server.close());

const filesIn = (dir: string) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
    .join();

async function recover(secret: string, revokeOthers = false, url = server.url) {
  const { recoverAccount } = await new Client(url).request(RECOVER, { secret, revokeOthers });
  return new Client(url, recoverAccount.token);
}

test('a token lasts 30 days', async () => {
  const before = Date.now();
  const { signUp } = await new Client(server.url).request('mutation { signUp(name: "Ann") { expiresAt } }');
  const issuedAt = Date.parse(signUp.expiresAt) - 30 * 86_400_000;
  expect([issuedAt >= before, issuedAt <= Date.now()]).toEqual([true, true]);
});

test('tokens, revocations and recovery survive a restart, and no secret is stored in the clear', async () => {
  const env = { LICHINA_DATA_DIR: tempDir() };
  const first = await startTestServer({ env });
  const ann = await first.signUp('Ann');
  const revoked = await refresh(ann);
  await revoked.request('mutation { revokeToken }');
  await first.close();
  const stored = filesIn(env.LICHINA_DATA_DIR);
  expect([ann.id, ann.token!, ann.recoverySecret].map((text) => stored.includes(text.slice(-30)))).toEqual([
    true,
    false,
    false,
  ]);

  const second = await startTestServer({ env });
  const clients = [
    new Client(second.url, ann.token),
    new Client(second.url, revoked.token),
    await recover(ann.recoverySecret, false, second.url),
  ];
  expect(await Promise.all(clients.map(whoIs))).toEqual([ann.id, 'UNAUTHENTICATED', ann.id]);
  await second.close();
  rmSync(env.LICHINA_DATA_DIR, { recursive: true });
});

test('a token is no recovery secret, nor the other way round, nor good for another account', async () => {
  const [ann, ben] = [await server.signUp('Ann'), await server.signUp('Ben')];
  expect(await codeOf(recover(ann.token!))).toBe('UNAUTHENTICATED');
  expect(await codeOf(recover(''))).toBe('UNAUTHENTICATED');
  for (const token of [ann.recoverySecret, ann.token!.replace(ann.id, ben.id), `${ann.id}.`, 'a.b.c', 'admin']) {
    expect(await whoIs(new Client(server.url, token))).toBe('UNAUTHENTICATED');
  }
});

test('revoking a token ends its operations on a shared socket, and no others', async () => {
  const [ann, ben] = [await server.signUp('Ann'), await server.signUp('Ben')];
  const annAgain = await refresh(ann);
  const socket = await closing(ann.connect());
  const runs = [socket.run(NOTES), socket.run(NOTES, {}, as(annAgain)), socket.run(NOTES, {}, as(ben))];
  for (const run of runs) await run.next();
  await ann.request('mutation { revokeToken }');
  server.publish('t', 'later');
  await socket.roundTrip();
  expect(runs.map((run) => [run.results.length, run.errors[0]?.extensions.code])).toEqual([
    [1, 'UNAUTHENTICATED'],
    [2, undefined],
    [2, undefined],
  ]);
  expect(await codeOf(socket.request('{ me { id } }'))).toBe('UNAUTHENTICATED');
});

test('a token revoked while its subscription is opening gets nothing', async () => {
  const ann = await server.signUp('Ann');
  const socket = await closing(ann.connect());
  const run = socket.run('subscription { probe(topic: "t", wait: true, first: "private") { text } }');
  while (server.waiting.length === 0) await socket.roundTrip();
  await ann.request('mutation { revokeToken }');
  server.release();
  await socket.roundTrip();
  expect([await run.outcome(), run.results]).toEqual(['UNAUTHENTICATED', []]);
});

test('all tokens can be revoked, by a holder or with the recovery secret', async () => {
  const ann = await server.signUp('Ann');
  const second = await refresh(ann);
  await second.request('mutation { revokeToken(all: true) }');
  const third = await recover(` ${ann.recoverySecret}\r\n`);
  expect(await Promise.all([ann, second, third].map(whoIs))).toEqual(['UNAUTHENTICATED', 'UNAUTHENTICATED', ann.id]);
  const fourth = await recover(ann.recoverySecret, true);
  expect(await Promise.all([third, fourth].map(whoIs))).toEqual(['UNAUTHENTICATED', ann.id]);
});

test('simultaneous refreshes all count, and the 21st token ends the oldest', async () => {
  const ann = await server.signUp('Ann');
  const others = await Promise.all(Array.from({ length: 19 }, () => refresh(ann)));
  expect(await Promise.all([ann, ...others].map(whoIs))).toEqual(Array(20).fill(ann.id));
  await refresh(ann);
  expect(await Promise.all([ann, ...others].map(whoIs))).toEqual(['UNAUTHENTICATED', ...Array(19).fill(ann.id)]);
});

test('an expired token ends its open subscription, and recovery gives a new one', async () => {
  const brief = await closing(startProbe({ env: { LICHINA_TOKEN_DAYS: String(1 / 86_400) } }));
  const ann = await brief.signUp('Ann');
  const socket = await ann.connect();
  expect(await socket.run(NOTES).outcome()).toBe('UNAUTHENTICATED');
  expect([brief.sinks.size, await whoIs(ann)]).toEqual([0, 'UNAUTHENTICATED']);
  expect(await codeOf(recover(ann.recoverySecret, false, brief.url))).toBe('OK');
});

test('the admin, and nobody else, suspends an account and lifts the suspension', async () => {
  const [ann, ben] = [await server.signUp('Ann'), await server.signUp('Ben')];
  const run = (await closing(ann.connect())).run(NOTES);
  await run.next();
  expect(await codeOf(ben.request(SUSPEND, { id: ann.id }))).toBe('FORBIDDEN');
  expect(await codeOf(server.admin.request(SUSPEND, { id: 'nobody' }))).toBe('NOT_FOUND');
  await server.admin.request(SUSPEND, { id: ann.id });
  expect([await run.outcome(), await whoIs(ann), await codeOf(recover(ann.recoverySecret))]).toEqual(
    Array(3).fill('FORBIDDEN'),
  );
  await server.admin.request(SUSPEND, { id: ann.id, suspended: false });
  expect(await whoIs(ann)).toBe(ann.id);
});

test('an id gives its name to whoever is signed in, while the account can play', async () => {
  const [ann, ben] = [await server.signUp('Ann'), await server.signUp('Ben')];
  const nameOf = (id: string, asker: Client = ben) =>
    asker.request('query ($id: ID!) { accountName(id: $id) }', { id });
  expect(await nameOf(` ${ann.id.toUpperCase()} `)).toEqual({ accountName: 'Ann' });
  expect(await codeOf(nameOf(ann.id, new Client(server.url)))).toBe('UNAUTHENTICATED');
  const erased = await server.signUp('Eve');
  await erased.request('mutation { deleteAccount }');
  await server.admin.request(SUSPEND, { id: ann.id });
  for (const id of [ann.id, erased.id, 'nobody']) expect(await codeOf(nameOf(id))).toBe('NOT_FOUND');
});

test('without LICHINA_ADMIN_TOKEN there is no admin', async () => {
  const bare = await closing(startTestServer({ env: { LICHINA_ADMIN_TOKEN: '' } }));
  expect([await whoIs(server.admin), await whoIs(bare.admin)]).toEqual(['admin', 'UNAUTHENTICATED']);
});

test('erasure ends the tokens, and takes the name and the key out of the files', async () => {
  const own = await closing(startProbe());
  const accounts = own.app.get(Accounts);
  const erased: string[] = [];
  accounts.onErased((id) => erased.push(id));
  const ann = await own.signUp('Annabel Unique');
  const key = (await accounts.keyOf(ann.id))!;
  expect(await accounts.find(ann.id)).toEqual({ id: ann.id, name: 'Annabel Unique', admin: false, key });
  const run = (await ann.connect()).run(NOTES);
  await run.next();

  await accounts.erase(ann.id);
  expect([erased, await accounts.find(ann.id), await accounts.keyOf(ann.id)]).toEqual([[ann.id], undefined, undefined]);
  expect([await run.outcome(), await whoIs(ann), await codeOf(recover(ann.recoverySecret, false, own.url))]).toEqual(
    Array(3).fill('UNAUTHENTICATED'),
  );
  const stored = filesIn(own.dataDir);
  expect([key.length, stored.includes('Annabel'), stored.includes(key.toString('base64'))]).toEqual([32, false, false]);
});

test('an erasure that a crash cut short is finished when the account is next read', async () => {
  const store = server.app.get(STORE);
  const ann = await server.signUp('Ann');
  await store.append(`account-${ann.id}`, 2, [{ type: 'AccountErased', data: '{"at":1}', metadata: '{}' }]);
  expect([await whoIs(ann), await store.read(`secrets-${ann.id}`)]).toEqual(['UNAUTHENTICATED', []]);
});

test('an account’s id is found with stray spaces, and in capitals', async () => {
  const { id } = await server.signUp();
  const ask = (query: string) => server.admin.request(query, { id: ` ${id.toUpperCase()}\n` });
  expect([
    await ask('query ($id: ID!) { admin { account(id: $id) { id } } }'),
    await ask('mutation ($id: ID!) { suspendAccount(id: $id) { id } deleteAccount(id: $id) }'),
  ]).toEqual([{ admin: { account: { id } } }, { suspendAccount: { id }, deleteAccount: true }]);
});
