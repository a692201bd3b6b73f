import { setImmediate } from 'node:timers/promises';
import { type Client, until } from '../kit/index.js';
import { eventClient, TRANSPORTS } from './helpers.js';
import { NOTES, type Probe, SECRET, startProbe } from './probe.js';

let server: Probe;
let ann: Client;
beforeAll(async () => {
  server = await startProbe();
  ann = await server.signUp('Ann');
});
afterAll(() => server.close());

const listOf = <T>(length: number, item: (text: string) => T) => Array.from({ length }, (_, i) => item(`${i}"я`));

describe.each(TRANSPORTS)('over %s', (_, send) => {
  test('long lists and texts come whole, wherever they stand', async () => {
    const query = `query ($lang: Lang, $count: Int!) { probe {
      all { notices(count: $count) { text } notices(count: $count) { ...Word } }
      few: notices(count: 2) { text } none: notices(count: 0) { text } log(lines: 3) text } }
      fragment Word on ProbeNote { word { say(lang: $lang) } }`;
    const notices = listOf(301, (text) => ({ text, word: { say: `Привет ${text}` } }));
    expect((await send(ann, query, { lang: 'RU', count: 301 })).data).toEqual({
      probe: {
        all: [{ notices }, { notices }],
        few: listOf(2, (text) => ({ text })),
        none: [],
        log: '{"0":"😀"}\n{"1":"😀"}\n{"2":"😀"}\n',
        text: 'note',
      },
    });
  });

  test.each([true, false])('a long list heeds a directive that is %s', async (on) => {
    const query = `query ($on: Boolean!) { probe {
      notices(count: 250) { __typename } ... @include(if: $on) { notices(count: 250) { text } } } }`;
    expect((await send(ann, query, { on })).data.probe.notices).toEqual(
      listOf(250, (text) => ({ __typename: 'ProbeNote', ...(on && { text }) })),
    );
  });

  test('a fault in a later slice breaks the answer off, and is logged', async () => {
    server.logs.length = 0;
    await expect(send(ann, '{ probe { notices(count: 300) { broken } } }')).rejects.toBeDefined();
    await until(() => server.logs.length > 0);
    expect([server.logs.map((line) => JSON.parse(line).level), server.logs.join().includes(SECRET)]).toEqual([
      ['error'],
      false,
    ]);
  });
});

const HUGE = '{ probe { notices(count: 3000, size: 8000) { text } } }';

/** Resolves once the server has stopped reading items. */
async function readsOnceStalled(before: number) {
  await until(() => server.reads.text > before);
  for (let seen; seen !== server.reads.text;) {
    seen = server.reads.text;
    for (let turn = 0; turn < 20; turn++) await setImmediate();
  }
  return server.reads.text - before;
}

test('a socket is sent a long answer only as fast as it reads, and what comes meanwhile follows it', async () => {
  const socket = await ann.connect();
  const notes = socket.run(NOTES);
  await notes.next();
  const before = server.reads.text;
  const long = socket.run(HUGE);
  socket.ws.pause();
  expect(await readsOnceStalled(before)).toBeLessThan(3000);
  server.publish('t', 'meanwhile');
  socket.ws.resume();
  expect([await notes.next(), long.results[0].probe.notices.length]).toEqual([{ probe: { text: 'meanwhile' } }, 3000]);
  await socket.close();
});

test('a socket that leaves two long answers unread is not heard until it has read them', async () => {
  const socket = await ann.connect();
  socket.ws.pause();
  const before = server.reads.text;
  const runs = [socket.run(HUGE), socket.run('{ probe { log(lines: 1) } }')];
  await readsOnceStalled(before);
  runs.push(socket.run('mutation { probeWait }'));
  await readsOnceStalled(before);
  expect(server.waiting).toEqual([]);
  socket.ws.resume();
  await until(() => server.waiting.length);
  server.release();
  expect(await Promise.all(runs.map((run) => run.outcome()))).toEqual(['OK', 'OK', 'OK']);
  await socket.close();
});

test.each(['application/json', 'text/event-stream'])(
  'so is a request for %s, and no more once it has gone',
  async (accept) => {
    const before = server.reads.text;
    const headers = { accept, authorization: ann.authorization! };
    const reply = await fetch(`${server.url}?${new URLSearchParams({ query: HUGE })}`, { headers });
    expect(await readsOnceStalled(before)).toBeLessThan(3000);
    await reply.body!.cancel();
    expect(await readsOnceStalled(before)).toBeLessThan(3000);
  },
);

test('a subscription’s long updates come whole and in order, on a socket and as events', async () => {
  const query = 'subscription { probe(topic: "long", first: "1") { text notices(count: 300) { text } } }';
  const socket = await ann.connect();
  const run = socket.run(query);
  const events = eventClient(ann).iterate({ query });
  const heard = [(await events.next()).value.data];
  await run.next();
  for (const text of ['2', '3']) server.publish('long', text);
  for (const sink of server.sinks.keys()) sink.end();
  for await (const { data } of events) heard.push(data);
  await run.outcome();
  const expected = ['1', '2', '3'].map((text) => ({ probe: { text, notices: listOf(300, (text) => ({ text })) } }));
  expect([heard, run.results]).toEqual([expected, expected]);
  await socket.close();
});
