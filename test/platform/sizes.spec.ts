import { once } from 'node:events';
import { request } from 'node:http';
import { gzipSync } from 'node:zlib';
import { getIntrospectionQuery } from 'graphql';
import { ChildServer, type Client } from '../kit/index.js';
import { TRANSPORTS } from './helpers.js';

let server: ChildServer;
let ann: Client;
beforeAll(async () => {
  server = await ChildServer.start({ NODE_OPTIONS: '--max-old-space-size=256' });
  ann = await server.signUp('Ann');
});
afterEach(async () => expect(await ann.request('{ me { name } }')).toEqual({ me: { name: 'Ann' } }));
afterAll(() => server.close());

const times = (count: number, part: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => part(i)).join(' ');
const nested = (depth: number) =>
  `{ __type(name: "Query") ${'{ ofType '.repeat(depth - 2)} { name } ${'}'.repeat(depth - 1)}`;
const SAY = 'mutation ($input: SayInput!) { say(input: $input) { id } }';
const ACT = 'mutation ($input: ActInput!) { act(input: $input) { id } }';
const say = (input: object) =>
  [SAY, { input: { gameId: 'none', channel: 'PUBLIC', text: 'hello', ...input } }] as const;
const act = (targets: unknown) => [ACT, { input: { gameId: 'none', ability: 'kill', targets } }] as const;
const doubling = times(40, (i) => `fragment F${i} on Account { ...F${i + 1} ...F${i + 1} }`);

describe.each(TRANSPORTS)('over %s, with the heap capped at 256 MB', (_, send) => {
  test.each<[string, string, string, object?]>([
    ['tokens', '5000 tokens', `{ me { ${times(6000, () => 'id')} } }`],
    ['an alias', 'at most 100', `{ me { ${'a'.repeat(101)}: id } }`],
    ['depth', '20 fields deep', nested(21)],
    ['nested brackets', 'nested too deeply|5000 tokens', `{ game(id: ${'['.repeat(30_000)}) { id } }`],
    ['fragments that double', '1000 fields', `{ me { ...F0 } } ${doubling}`],
    ['root fields', '10 root fields', `mutation { ${times(11, (i) => `a${i}: signUp(name: "Eve") { token }`)} }`],
    ['aliases', '30 aliases', `{ me { ${times(31, (i) => `a${i}: id`)} } }`],
    ['definitions', '200 operations', `query A { me { id } } ${times(200, (i) => `fragment F${i} on Account { id }`)}`],
    ['aliases in introspection', 'In introspection', '{ __schema { types { a: fields { name } } } }'],
    ['repeats', '50 times', `{ me { ${times(51, () => 'id')} } }`],
    [
      'copies of a large field',
      '“moves” too many',
      `{ game(id: "none") { ${times(4, (i) => `a${i}: me { moves { via } }`)} } }`,
    ],
    ['copies inside one', '“name” too many', `{ rulesets { roles { ${times(4, (i) => `a${i}: name`)} } } }`],
    [
      'copies over several roots',
      '“name” too many',
      `{ ${times(3, (i) => `a${i}: rulesets { roles { name b: name } }`)} }`,
    ],
    ['cost', 'costs more', `{ game(id: "none") { notices { ${times(25, (i) => `a${i}: text`)} } } }`],
    [
      'introspection in circles',
      'costs more|introspection',
      `{ __schema { types ${'{ fields { type '.repeat(7)} { name } ${'} }'.repeat(8)}`,
    ],
    ['a name', 'at most 32', `mutation { signUp(name: "${'я'.repeat(33)}") { token } }`],
    ['a text', 'at most 1000', ...say({ text: 'я'.repeat(1001) })],
    ['a string', 'at most 200', ...say({ commandId: 'x'.repeat(201) })],
    ['a list', 'at most 64', ...act(Array(65).fill(1))],
    [
      'a list in the document',
      'at most 64',
      `mutation { act(input: { gameId: "none", ability: "kill", targets: [${times(65, () => '1')}] }) { id } }`,
    ],
    ['variables by the thousand', 'at most 500', ...act(Array(15_000).fill('x'))],
    ['nested variables', 'at most 500', ...act(JSON.parse(`${'['.repeat(1000)}${']'.repeat(1000)}`))],
  ])('%s past the limit: a refusal that names it', async (_, cause, query, variables = {}) => {
    expect((await send(ann, query, variables)).errors).toMatchObject([
      { message: expect.stringMatching(cause), extensions: { code: 'BAD_USER_INPUT', reason: expect.any(String) } },
    ]);
  });

  test.each<[string, string | undefined, string, object?]>([
    ['introspection', undefined, getIntrospectionQuery({ directiveIsRepeatable: true, inputValueDeprecation: true })],
    ['depth', undefined, nested(20)],
    ['aliases', undefined, `{ me { ${times(30, (i) => `a${i}: id`)} } }`],
    ['copies', undefined, '{ rulesets { roles { name name en: name(lang: EN) ru: name(lang: RU) } } }'],
    ['a large field in every root', undefined, `{ ${times(10, (i) => `a${i}: rulesets { roles { code } }`)} }`],
    ['a text', 'NOT_FOUND', ...say({ text: '😀'.repeat(1000) })],
    ['a list', 'NOT_FOUND', ...act(Array(64).fill(1))],
  ])('%s within the limit gets through', async (_, code, query, variables = {}) => {
    expect((await send(ann, query, variables)).errors?.[0].extensions.code).toBe(code);
  });
});

test('an oversized body is refused before it has all come', async () => {
  const endless = request(server.url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'content-length': 2 ** 30 },
  });
  endless.on('error', () => {}).write(' '.repeat(100_000));
  const [reply] = await once(endless, 'response');
  expect([reply.statusCode, JSON.parse((await reply.toArray()).join('')).errors]).toEqual([
    413,
    [
      {
        message: 'The body is larger than 1048576 bytes.',
        extensions: { code: 'BAD_USER_INPUT', reason: expect.stringMatching(/^request\./) },
      },
    ],
  ]);
  endless.destroy();
});

test('an oversized body of unstated length is refused', async () => {
  const chunked = request(server.url, { method: 'POST', headers: { 'content-type': 'application/json' } });
  chunked.write(' '.repeat(1_000_000));
  expect((await once(chunked.end(), 'response'))[0].statusCode).toBe(413);
  chunked.destroy();
});

test('a body past the usual limit is refused, though it is within that for a definition', async () => {
  expect(await ann.post({ query: `{ me { id } }${' '.repeat(65_536)}` })).toMatchObject({
    status: 413,
    errors: [{ message: 'The body is larger than 65536 bytes.' }],
  });
});

test('a compressed body is refused unopened', async () => {
  const headers = { 'content-type': 'application/json', 'content-encoding': 'gzip' };
  expect((await fetch(server.url, { method: 'POST', headers, body: gzipSync(' '.repeat(10_000_000)) })).status).toBe(
    415,
  );
});

test('an oversized frame closes its socket', async () => {
  const socket = await ann.connect();
  socket.run(`{ me { id } }${' '.repeat(65_536)}`);
  expect(await socket.closed).toBe(1009);
});

test('ever new documents, which compile to more than the heap holds, do not fill it', async () => {
  const socket = await ann.connect();
  for (let i = 0; i < 120; i++) {
    const query = `{ game(id: "none") { notices { ${times(18, (n) => `t${n}of${i}: text`)} } } }`;
    expect(await socket.run(query).outcome()).toBe('NOT_FOUND');
  }
  await socket.close();
});
