import { once } from 'node:events';
import { connect } from 'node:net';
import { Socket, until } from '../kit/index.js';
import { NOTES, type Probe, startProbe } from './probe.js';
import { closingAfterEach } from './helpers.js';

const closing = closingAfterEach();
let usual: Probe;
let hasty: Probe;
beforeAll(async () => {
  usual = await startProbe();
  hasty = await startProbe({ limits: { times: { keepAliveMs: 500, handshakeMs: 500 } } });
});
afterAll(() => Promise.all([usual.close(), hasty.close()]));

test('a client that stops reading is closed with a code that lets it resume, and the others get everything', async () => {
  const server = usual;
  const ann = await server.signUp();
  const [slow, brisk] = [await ann.connect(), await ann.connect()];
  const [missed, heard] = [slow.run(NOTES), brisk.run(NOTES)];
  await Promise.all([missed.next(), heard.next()]);
  slow.ws.pause();

  const padding = 'x'.repeat(100_000);
  let sent = 0;
  while (server.sinks.size === 2) {
    server.publish('t', `${++sent}${padding}`);
    expect(parseInt((await heard.next()).probe.text)).toBe(sent);
    expect(sent).toBeLessThan(500);
  }
  slow.ws.resume();
  expect(await slow.closed).toBe(1013);
  const numbers = missed.results.slice(1).map(({ probe }) => parseInt(probe.text));
  expect(numbers).toEqual(Array.from({ length: sent - 1 }, (_, i) => i + 1));
});

test.concurrent('a client that answers no ping is dropped, with its listeners', async () => {
  const server = hasty;
  const { authorization } = await server.signUp();
  const socket = await Socket.dial(server.url, { autoPong: false });
  socket.send({ type: 'connection_init', payload: { authorization } });
  await socket.until(() => socket.frames.length);
  socket.run(NOTES);
  await once(socket.ws, 'ping');
  expect(await socket.closed).toBe(1006);
  await until(() => server.sinks.size === 0);
});

test.concurrent('a silent client that answers pings stays, and its own pings are answered', async () => {
  const server = hasty;
  const socket = await Socket.open(server.url);
  for (let i = 0; i < 2; i++) await once(socket.ws, 'ping');
  socket.ws.ping('hello');
  expect(String((await once(socket.ws, 'pong'))[0])).toBe('hello');
});

test.concurrent('a handshake has a deadline, for a socket and for a request', async () => {
  const server = hasty;
  const socket = await Socket.dial(server.url);
  const dawdler = connect(Number(new URL(server.url).port), '127.0.0.1');
  dawdler.write(
    'POST /graphql HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{',
  );
  expect(String((await once(dawdler, 'data'))[0])).toMatch(/^HTTP\/1.1 408/);
  expect(await socket.closed).toBe(4408);
  dawdler.destroy();
});

test('an idle connection is kept for longer than the two minutes that Caddy keeps it', async () => {
  const server = usual;
  expect((await fetch(`${server.url}?query={serverTime}`)).headers.get('keep-alive')).toBe('timeout=130');
});

test('CORS is open to any origin, and a setting narrows it, for sockets too', async () => {
  const [open, narrow] = [usual, await closing(startProbe({ env: { LICHINA_CORS_ORIGINS: 'https://club.example' } }))];
  async function allowed(url: string, origin: string) {
    const headers = {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization',
    };
    const reply = await fetch(url, { method: 'OPTIONS', headers });
    const socket = await Socket.dial(url, { origin }).catch(() => undefined);
    return [reply.headers.get('access-control-allow-origin'), Boolean(socket)];
  }
  expect(await allowed(open.url, 'https://any.example')).toEqual(['*', true]);
  expect(await allowed(narrow.url, 'https://club.example')).toEqual(['https://club.example', true]);
  expect(await allowed(narrow.url, 'https://any.example')).toEqual([null, false]);
  expect(await allowed(narrow.url, new URL(narrow.url).origin)).toEqual([null, true]);
});
