import { Client as Urql, fetchExchange } from '@urql/core';
import { getIntrospectionQuery } from 'graphql';
import { Client } from '../kit/index.js';
import { SECRET, startProbe, type Probe } from './probe.js';
import { TRANSPORTS } from './helpers.js';

let server: Probe;
let ann: Client;
beforeAll(async () => {
  server = await startProbe();
  ann = await server.signUp('Ann');
});
afterAll(() => server.close());

describe.each(TRANSPORTS)('over %s', (_, send) => {
  const errorOf = async (query: string, variables?: object, more?: object) => {
    const { errors } = await send(ann, query, variables, more);
    expect(errors).toHaveLength(1);
    return { message: errors![0].message, ...errors![0].extensions };
  };

  test('getters, methods and __typename are read, and an object is read once', async () => {
    const before = server.reads.self;
    const { data } = await send(
      ann,
      '{ probe { self { text at word { __typename say(lang: RU) ... on ProbeHello { to } } } } }',
    );
    const word = { __typename: 'ProbeHello', say: 'Привет note', to: 'note' };
    expect(data).toEqual({ probe: { self: { text: 'note', at: '1970-01-02T00:00:00.000Z', word } } });
    expect(server.reads.self - before).toBe(1);
  });

  test('operationName picks the operation', async () => {
    const query = 'query A { me { name } } query B { probe { text } }';
    expect((await send(ann, query, {}, { operationName: 'A' })).data).toEqual({ me: { name: 'Ann' } });
    expect((await send(ann, query, {}, { operationName: 'B' })).data).toEqual({ probe: { text: 'note' } });
    expect((await errorOf(query)).code).toBe('BAD_USER_INPUT');
    expect((await errorOf(query, {}, { operationName: 'C' })).code).toBe('BAD_USER_INPUT');
  });

  test.each([
    ['query A { me { id } } query B { me { role } }', 'Cannot query field "role"'],
    ['query A { me { id } } fragment F on Account { role }', 'Cannot query field "role"'],
    ['query A { me { id } } fragment F on Account { id }', 'never used'],
    ['query A { me { id } } query B { a: me { id } a: probe { text } }', 'conflict'],
    ['query A { me { id } } type Extra { id: ID }', 'not executable'],
  ])('%s does not run, though A is sound', async (query, cause) => {
    expect(await errorOf(query, {}, { operationName: 'A' })).toMatchObject({
      message: expect.stringContaining(cause),
      code: 'BAD_USER_INPUT',
    });
  });

  test('null stands for an input’s default, and a DateTime comes in as milliseconds', async () => {
    const { data } = await send(ann, '{ probeEcho(input: { numbers: null }, at: "1970-01-01T01:00:01+01:00") }');
    expect(JSON.parse(data.probeEcho)).toEqual({ input: { label: 'none', numbers: [7] }, at: 1000 });
  });

  test('a refusal keeps its code and its rule', async () => {
    expect(await errorOf('{ probe(fail: "refusal") { text } }')).toEqual({
      message: 'The game is over.',
      reason: 'game.over',
      code: 'ILLEGAL_MOVE',
      rule: 'T1',
    });
  });

  test('an outage is UNAVAILABLE, without its cause', async () => {
    expect(await errorOf('{ probe(fail: "outage") { text } }')).toEqual({
      message: 'The store cannot be reached. Repeat this, with the same commandId.',
      code: 'UNAVAILABLE',
      reason: 'server.storeUnavailable',
    });
  });

  test.each(['{ probe(fail: "bug") { text } }', '{ probe { broken } }'])(
    '%s is masked, and logged without its values',
    async (query) => {
      server.logs.length = 0;
      expect(await errorOf(query)).toEqual({
        message: 'Internal server error.',
        code: 'INTERNAL_SERVER_ERROR',
        reason: 'server.internal',
      });
      expect(server.logs.map((line) => JSON.parse(line))).toMatchObject([
        { level: 'error', err: { type: 'TypeError', message: 'Cannot digest …' } },
      ]);
      expect(server.logs.join()).toContain('probe.ts');
      expect(server.logs.join()).not.toContain(SECRET);
    },
  );

  test.each([
    ['{ me {', {}, 'Syntax Error'],
    ['{ me { role } }', {}, 'Cannot query field "role"'],
    ['{ ...A } fragment A on Query { ...A }', {}, 'more than 1000'],
    ['{ a: me { id } a: probe { text } }', {}, 'conflict'],
    ['{ __proto__: me { id } }', {}, 'reserved'],
    ['query ($i: ProbeInput!) { probeEcho(input: $i) }', {}, '$i'],
    ['query ($i: ProbeInput!) { probeEcho(input: $i) }', { i: { numbers: ['x'] } }, '$i'],
    ['query ($i: ProbeInput!) { probeEcho(input: $i) }', { i: { text: '\ud800' } }, 'not valid Unicode'],
    ['query ($l: String = "x") { probeEcho(input: { label: $l }) }', { l: null }, 'must not be null'],
    ['query ($t: DateTime) { probeEcho(input: {}, at: $t) }', { t: '31/01/2030' }, 'is written as'],
  ])('%s with %j is BAD_USER_INPUT, with its cause', async (query, variables, cause) => {
    expect(await errorOf(query, variables)).toEqual({
      message: expect.stringContaining(cause),
      code: 'BAD_USER_INPUT',
      reason: expect.stringMatching(/^request\./),
    });
  });

  test('only public fields go without a token, and a bad token does not hinder them', async () => {
    const everything = getIntrospectionQuery({ specifiedByUrl: true, inputValueDeprecation: true, oneOf: true });
    for (const stranger of [new Client(server.url), new Client(server.url, 'not-a-token')]) {
      for (const query of ['{ serverTime __typename }', everything])
        expect((await send(stranger, query)).errors).toBeUndefined();
      for (const query of [
        '{ serverTime me { id } }',
        '{ serverTime: me { id } }',
        '{ ... { ...F } } fragment F on Query { me { id } }',
      ]) {
        const { data, errors } = await send(stranger, query);
        expect([data, errors?.map((error) => error.extensions.code)]).toEqual([undefined, ['UNAUTHENTICATED']]);
      }
    }
  });
});

describe('HTTP', () => {
  test.each([
    ['a body that is not JSON', '{"query":', 400],
    ['no query', {}, 400],
    ['a batch', [{ query: '{ serverTime }' }], 400],
    ['variables that are a string', { query: '{ serverTime }', variables: 'x' }, 400],
    ['a subscription', { query: 'subscription { serverTime }' }, 400],
  ])('refuses %s', async (_, body, status) => {
    expect(await ann.post(body)).toEqual({
      status,
      errors: [
        {
          message: expect.any(String),
          extensions: { code: 'BAD_USER_INPUT', reason: expect.stringMatching(/^request\./) },
        },
      ],
    });
  });

  test('takes a body with a byte-order mark, and a scheme in any case', async () => {
    const client = new Client(server.url, undefined, { authorization: `bearer  ${ann.token}` });
    expect(await client.post('\ufeff{"query":"{ me { name } }"}')).toEqual({
      status: 200,
      data: { me: { name: 'Ann' } },
    });
  });

  test('runs a query by GET, as stock urql sends it, and no mutation', async () => {
    const methods: unknown[] = [];
    const urql = new Urql({
      url: server.url,
      exchanges: [fetchExchange],
      fetchOptions: { headers: { authorization: ann.authorization! } },
      fetch: (url, options) => (methods.push(options?.method), fetch(url, options)),
    });
    expect([(await urql.query('{ me { name } }', {})).data, methods]).toEqual([{ me: { name: 'Ann' } }, ['GET']]);
    const mutation = `${server.url}?${new URLSearchParams({ query: 'mutation { signUp(name: "Eve") { token } }' })}`;
    expect((await fetch(mutation)).status).toBe(405);
    expect(await (await fetch(mutation, { headers: { accept: 'text/event-stream' } })).text()).toContain('needsPost');
  });

  test('says how to authenticate', async () => {
    const { status, headers } = await fetch(`${server.url}?query={me{id}}`);
    expect([status, headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
  });

  test('takes a definition that is larger than any other request may be, up to its own limit', async () => {
    const define = (length: number) =>
      ann.post({ query: 'query ($d: String!) { probeDefine(definition: $d) }', variables: { d: 'я'.repeat(length) } });
    expect((await define(131_072)).data).toEqual({ probeDefine: 131_072 });
    expect((await define(131_073)).errors).toMatchObject([{ message: 'A definition may have at most 262144 bytes.' }]);
  });
});
