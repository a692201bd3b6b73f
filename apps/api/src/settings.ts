import { resolve } from 'node:path';
import proxyAddr from 'proxy-addr';
import { z } from 'zod';
import { t } from '#words/process';
import { LIMITS, type Limits } from './limit-table.js';

export interface OidcSettings {
  readonly issuer: string;
  readonly audience: string;
  readonly jwksUrl: string;
}

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly eventStoreUrl: string | undefined;
  readonly adminToken: string | undefined;
  /** Reads the metrics, and nothing else. */
  readonly metricsToken: string | undefined;
  /** False lifts every rate and count. */
  readonly rateLimit: boolean;
  readonly limits: Limits;
  /** None: any. */
  readonly corsOrigins: readonly string[] | undefined;
  readonly trustedProxies: readonly string[];
  readonly trustedClients: readonly string[];
  readonly tokenLifetimeMs: number;
  readonly guests: boolean;
  readonly oidc: OidcSettings | undefined;
  readonly logLevel: string;
}

const DAY_MS = 86_400_000;
const OIDC = ['LICHINA_OIDC_ISSUER', 'LICHINA_OIDC_AUDIENCE', 'LICHINA_OIDC_JWKS_URL'] as const;

const items = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);
const flag = z.stringbool(t('startup.settings.flag'));

function isNetwork(text: string): boolean {
  try {
    return Boolean(proxyAddr.compile(text));
  } catch {
    return false;
  }
}

const networks = z
  .string()
  .transform((text) => (text.toLowerCase() === 'none' ? [] : items(text)))
  .pipe(z.array(z.string().refine(isNetwork, t('startup.settings.networks'))));

const origin = z
  .url({ protocol: /^https?$/, error: t('startup.settings.origins') })
  .transform((url) => new URL(url).origin);

const isStrong = (token: string): boolean => /^[!-~]{24,}$/.test(token) && new Set(token).size >= 10;
const token = z.string().refine(isStrong, t('startup.settings.weakToken'));
const isPrivate = (url: string): boolean => /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?\/)/i.test(url);

const PORT = t('startup.settings.port');
const DAYS = t('startup.settings.days');
const LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

const Environment = z.object({
  PORT: z.string().regex(/^\d+$/, PORT).transform(Number).pipe(z.number().max(65_535, PORT)).default(4000),
  HOST: z.union([z.ipv6(), z.hostname()], t('startup.settings.host')).default('127.0.0.1'),
  LICHINA_DATA_DIR: z.string().default('data'),
  EVENTSTORE_URL: z
    .string()
    .regex(/^(esdb|kurrentdb|kurrent|kdb)(\+discover)?:\/\/./i, t('startup.settings.storeUrl'))
    .optional(),
  LICHINA_ADMIN_TOKEN: token.optional(),
  LICHINA_METRICS_TOKEN: token.optional(),
  LICHINA_RATE_LIMIT: flag.default(true),
  LICHINA_CORS_ORIGINS: z
    .string()
    .transform((text) => (text === '*' ? undefined : items(text)))
    .pipe(z.array(origin).optional())
    .optional(),
  LICHINA_TRUSTED_PROXIES: networks.default(['loopback']),
  LICHINA_TRUSTED_CLIENTS: networks.default([]),
  LICHINA_TOKEN_DAYS: z.coerce.number(DAYS).positive(DAYS).max(3650, DAYS).default(30),
  LICHINA_GUESTS: flag.default(true),
  LICHINA_OIDC_ISSUER: z.string().optional(),
  LICHINA_OIDC_AUDIENCE: z.string().optional(),
  LICHINA_OIDC_JWKS_URL: z.url(t('startup.settings.url')).refine(isPrivate, t('startup.settings.https')).optional(),
  LICHINA_LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LEVELS, t('startup.settings.oneOf', { choices: LEVELS.join(', ') })))
    .default('info'),
});

export const SETTING_NAMES: readonly string[] = Object.keys(Environment.shape);

/** Throws an error that names the bad setting and never quotes its value, which may be a secret. */
export function readSettings(environment: Readonly<Record<string, string | undefined>>): Settings {
  const parsed = Environment.safeParse(
    Object.fromEntries(SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined])),
  );
  if (!parsed.success) {
    throw new Error(parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`).join('; '));
  }
  const env = parsed.data;
  const [issuer, audience, jwksUrl] = OIDC.map((name) => env[name]);
  const missing = OIDC.filter((name) => !env[name]);
  if (missing.length > 0 && (missing.length < OIDC.length || !env.LICHINA_GUESTS)) {
    throw new Error(t('startup.missing', { names: missing, guests: env.LICHINA_GUESTS }));
  }
  return {
    port: env.PORT,
    host: env.HOST,
    dataDir: resolve(env.LICHINA_DATA_DIR),
    eventStoreUrl: env.EVENTSTORE_URL,
    adminToken: env.LICHINA_ADMIN_TOKEN,
    metricsToken: env.LICHINA_METRICS_TOKEN,
    rateLimit: env.LICHINA_RATE_LIMIT,
    limits: LIMITS,
    corsOrigins: env.LICHINA_CORS_ORIGINS,
    trustedProxies: env.LICHINA_TRUSTED_PROXIES,
    trustedClients: env.LICHINA_TRUSTED_CLIENTS,
    tokenLifetimeMs: Math.ceil(env.LICHINA_TOKEN_DAYS * DAY_MS),
    guests: env.LICHINA_GUESTS,
    oidc: issuer && audience && jwksUrl ? { issuer, audience, jwksUrl } : undefined,
    logLevel: env.LICHINA_LOG_LEVEL,
  };
}
