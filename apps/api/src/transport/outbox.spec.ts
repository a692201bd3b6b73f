import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { Outbox } from './outbox.js';

const ALWAYS = { accepts: () => true };
const server = createServer();
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => once(server.close(), 'close'));

async function pair() {
  const near = connect((server.address() as AddressInfo).port, '127.0.0.1');
  const [[far]] = await Promise.all([once(server, 'connection'), once(near, 'connect')]);
  return { near, far: far as Socket };
}

test('what a full socket could not take goes before what comes later', async () => {
  const { near, far } = await pair();
  const outbox = new Outbox(near, ALWAYS);
  const received = text(far.setEncoding('latin1'));
  const messages = [...'abcdefgh'].map((letter) => letter.repeat(0x200000));

  for (const message of messages) {
    outbox.add(message);
    await once(far, 'readable');
  }
  near.end();

  const frames = messages.map((message) => `\x81\x7f\0\0\0\0\0\x20\0\0${message}`);
  expect((await received) === frames.join('')).toBe(true);
});

test("what was meant for a destroyed socket does not reach its descriptor's next owner", async () => {
  const gone = await pair();
  const outbox = new Outbox(gone.near, ALWAYS);
  gone.near.destroy();
  const next = await pair();

  outbox.add('secret');
  outbox.flush();
  for (const end of [gone.far, next.near, next.far]) end.end();

  expect(await Promise.all([gone.far, next.near, next.far].map(text))).toEqual(['', '', '']);
});
