import { resolve } from 'node:path';
import { LIMITS } from './limit-table.js';
import { readSettings } from './settings.js';

test('with nothing set, it serves loopback, with limits on and no admin', () => {
  expect(readSettings({ PORT: '', LICHINA_ADMIN_TOKEN: ' ' })).toStrictEqual({
    port: 4000,
    host: '127.0.0.1',
    dataDir: resolve('data'),
    eventStoreUrl: undefined,
    adminToken: undefined,
    rateLimit: true,
    limits: LIMITS,
    corsOrigins: undefined,
    trustedProxies: ['loopback'],
    metricsToken: undefined,
    trustedClients: [],
    tokenLifetimeMs: 30 * 86_400_000,
    guests: true,
    oidc: undefined,
    logLevel: 'info',
  });
});

test('values are read as people type them', () => {
  expect(
    readSettings({
      PORT: ' 0\r',
      HOST: '::',
      LICHINA_RATE_LIMIT: 'False',
      LICHINA_CORS_ORIGINS: 'https://Club.example/, http://localhost:3000',
      LICHINA_TRUSTED_PROXIES: '10.0.0.0/8 ,loopback',
      LICHINA_LOG_LEVEL: 'WARN',
    }),
  ).toMatchObject({
    port: 0,
    host: '::',
    rateLimit: false,
    corsOrigins: ['https://club.example', 'http://localhost:3000'],
    trustedProxies: ['10.0.0.0/8', 'loopback'],
    logLevel: 'warn',
  });
  expect(readSettings({ HOST: '0.0.0.0', LICHINA_CORS_ORIGINS: '*' })).toMatchObject({
    host: '0.0.0.0',
    corsOrigins: undefined,
  });
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '65536'],
  ['HOST', 'http://localhost'],
  ['EVENTSTORE_URL', 'postgres://user:hunter2@db'],
  ['LICHINA_ADMIN_TOKEN', 'hunter2'],
  ['LICHINA_ADMIN_TOKEN', 'ab'.repeat(20)],
  ['LICHINA_RATE_LIMIT', '100'],
  ['LICHINA_CORS_ORIGINS', 'chess.test'],
  ['LICHINA_TRUSTED_PROXIES', 'true'],
  ['LICHINA_TRUSTED_CLIENTS', '10.0.0.0/33'],
  ['LICHINA_TOKEN_DAYS', '-1'],
  ['LICHINA_OIDC_JWKS_URL', 'http://id.example/keys'],
  ['LICHINA_LOG_LEVEL', 'loud'],
])('%s=%s is refused by name, and not quoted', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} (must|is) `));
  expect(() => readSettings({ [name]: value })).not.toThrow(value);
});

test('a provider must be set in full, and is needed where there are no guests', () => {
  expect(() => readSettings({ LICHINA_OIDC_ISSUER: 'https://id.example' })).toThrow(
    'LICHINA_OIDC_AUDIENCE and LICHINA_OIDC_JWKS_URL must be set for OpenID Connect',
  );
  expect(() => readSettings({ LICHINA_GUESTS: '0' })).toThrow('must be set when LICHINA_GUESTS is 0');
});
