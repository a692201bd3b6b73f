import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SignJWT, UnsecuredJWT, exportJWK, generateKeyPair, type JWTPayload } from 'jose';
import { Accounts } from '../../apps/api/src/identity/accounts.js';
import { Client, codeOf, startTestServer, type TestServer } from '../kit/index.js';
import { SUSPEND, refresh, whoIs } from './tokens.js';

const [trusted, foreign] = [await generateKeyPair('ES256'), await generateKeyPair('ES256')];
const keys = JSON.stringify({ keys: [await exportJWK(trusted.publicKey)] });
const provider = createServer((request, response) => response.writeHead(request.url === '/keys' ? 200 : 500).end(keys));
const now = () => Math.floor(Date.now() / 1000);
const claimsWith = (claims: JWTPayload) => ({
  iss: 'https://id.example',
  aud: 'lichina',
  sub: 'ann',
  iat: now(),
  exp: now() + 3600,
  ...claims,
});

const start = (path: string) =>
  startTestServer({
    env: {
      LICHINA_GUESTS: '0',
      LICHINA_OIDC_ISSUER: 'https://id.example',
      LICHINA_OIDC_AUDIENCE: 'lichina',
      LICHINA_OIDC_JWKS_URL: `http://127.0.0.1:${(provider.address() as AddressInfo).port}${path}`,
    },
  });

let server: TestServer;
beforeAll(async () => {
  await once(provider.listen(0, '127.0.0.1'), 'listening');
  server = await start('/keys');
});
afterAll(async () => {
  await server.close();
  provider.close().closeAllConnections();
});

async function signedIn(claims: JWTPayload, key = trusted.privateKey, typ?: string) {
  return new Client(
    server.url,
    await new SignJWT(claimsWith(claims)).setProtectedHeader({ alg: 'ES256', typ }).sign(key),
  );
}

test('a subject has one account, even when its first tokens come together', async () => {
  const clients = await Promise.all(['a', 'b', 'c'].map((jti) => signedIn({ jti, name: ' Анна ' })));
  const results = await Promise.all(clients.map((client) => client.request('{ me { id name } }')));
  expect(results).toEqual(Array(3).fill({ me: { id: results[0].me.id, name: 'Анна' } }));
  const ben = await (await signedIn({ sub: 'ben', name: '\u202e' })).request('{ me { id name } }');
  expect([ben.me.name, ben.me.id === results[0].me.id]).toEqual(['Player', false]);
});

test.each([
  { iss: 'https://other.example' },
  { aud: 'other' },
  { exp: 1 },
  { exp: undefined },
  { sub: undefined },
  { nbf: 2 ** 32 },
  { iat: 2 ** 32 },
  { events: { 'http://schemas.openid.net/event/backchannel-logout': {} } },
])('a token with %j is refused', async (claims) => expect(await whoIs(await signedIn(claims))).toBe('UNAUTHENTICATED'));

test.each([
  ['JWT', true],
  ['at+jwt', true],
  ['application/at+JWT', true],
  ['logout+jwt', false],
  ['secevent+jwt', false],
])('a token of the type %s signs in: %s', async (typ, signsIn) => {
  expect((await whoIs(await signedIn({}, trusted.privateKey, typ))) !== 'UNAUTHENTICATED').toBe(signsIn);
});

test('an e-mail address never becomes the name', async () => {
  const nameWith = async (claims: JWTPayload) => (await (await signedIn(claims)).request('{ me { name } }')).me.name;
  expect(await nameWith({ sub: 'ed', preferred_username: 'ed@example.com' })).toBe('Player');
  expect(await nameWith({ sub: 'flo', name: 'flo@example.com', preferred_username: 'flo' })).toBe('flo');
});

test('the log says why a token was refused, once, and without the token', async () => {
  const clients = await Promise.all(['1', '2'].map((jti) => signedIn({ aud: 'other', jti })));
  for (const client of clients) await whoIs(client);

  expect(server.logs.filter((line) => line.includes('"aud":"other"')).map((line) => JSON.parse(line))).toMatchObject([
    { level: 'warn', reason: 'unexpected "aud" claim value', iss: 'https://id.example' },
  ]);
  expect(server.logs.join()).not.toContain(clients[0]!.token);
});

test.each([0, 5, 55])('with the provider’s clock %d s ahead, revoking all ends the old tokens alone', async (ahead) => {
  const issue = (jti: string, age = 0) =>
    signedIn({ sub: `gus${ahead}`, jti, iat: now() + ahead - age, nbf: now() + ahead - age });
  const [unused, used] = [await issue('unused', 3), await issue('used')];
  const id = await whoIs(used);
  await used.request('mutation { revokeToken(all: true) }');
  const next = await issue('next');

  expect([await whoIs(used), await whoIs(unused), await whoIs(next)]).toEqual([
    'UNAUTHENTICATED',
    'UNAUTHENTICATED',
    id,
  ]);
});

test('a token that the provider did not sign is refused', async () => {
  const shared = await new SignJWT(claimsWith({}))
    .setProtectedHeader({ alg: 'HS256' })
    .sign(new TextEncoder().encode(keys));
  const forged = [new UnsecuredJWT(claimsWith({})).encode(), shared].map((token) => new Client(server.url, token));
  expect(await Promise.all([...forged, await signedIn({}, foreign.privateKey)].map(whoIs))).toEqual(
    Array(3).fill('UNAUTHENTICATED'),
  );
});

test('its tokens are revoked and suspended like any, but only the provider renews them', async () => {
  const [one, other] = [await signedIn({ sub: 'cy', jti: '1' }), await signedIn({ sub: 'cy', jti: '2' })];
  const id = await whoIs(one);
  expect([await codeOf(refresh(one)), await codeOf(server.signUp())]).toEqual(['FORBIDDEN', 'FORBIDDEN']);
  await one.request('mutation { revokeToken }');
  expect([await whoIs(one), await whoIs(other)]).toEqual(['UNAUTHENTICATED', id]);
  await other.request('mutation { revokeToken(all: true) }');
  const later = await signedIn({ sub: 'cy' });
  expect([await whoIs(one), await whoIs(other), await whoIs(later)]).toEqual([
    'UNAUTHENTICATED',
    'UNAUTHENTICATED',
    id,
  ]);
  await server.admin.request(SUSPEND, { id });
  expect(await whoIs(later)).toBe('FORBIDDEN');
});

test('after erasure the old tokens are dead, and a new one opens a new account', async () => {
  const old = await signedIn({ sub: 'di', jti: 'old', iat: now() + 5 });
  const id = await whoIs(old);
  await server.app.get(Accounts).erase(id);
  const fresh = await whoIs(await signedIn({ sub: 'di', iat: now() + 5 }));
  expect([await whoIs(old), fresh.length, fresh === id]).toEqual(['UNAUTHENTICATED', 32, false]);
});

test('a provider that is down is UNAVAILABLE, not a bad token', async () => {
  const cutOff = await start('/down');
  const answer = await whoIs(new Client(cutOff.url, (await signedIn({})).token));
  await cutOff.close();
  expect(answer).toBe('UNAVAILABLE');
});
