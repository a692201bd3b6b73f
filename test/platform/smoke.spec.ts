import { ChildServer, Client, codeOf, startTestServer } from '../kit/index.js';

test.each([
  ['in process', () => startTestServer()],
  ['as a command', () => ChildServer.start()],
])('the server, %s, serves a guest over both transports', async (_, start) => {
  const server = await start();
  try {
    const ann = await server.signUp(' Ann ');
    const socket = await ann.connect();
    const me = { me: { id: ann.id, name: 'Ann' } };
    expect(await ann.request('{ me { id name } }')).toEqual(me);
    expect(await socket.request('{ me { id name } }')).toEqual(me);
    expect((await socket.request('subscription { serverTime }')).serverTime).toMatch(/^\d{4}-.*Z$/);
    expect(await codeOf(new Client(server.url).request('{ me { id } }'))).toBe('UNAUTHENTICATED');
    expect(await codeOf(socket.request('{ nothing }'))).toBe('BAD_USER_INPUT');
    expect((await fetch(new URL('/health', server.url))).status).toBe(200);
  } finally {
    await server.close();
  }
});
