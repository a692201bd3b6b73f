import { Option } from 'commander';
import { LANG, t } from '#words/process';
import { plain } from './terminal/plain.js';

interface Reply<Data> {
  readonly data?: Data;
  readonly errors?: readonly { readonly message: string }[];
}

const TIMEOUT_MS = 60_000;

export async function request<Data>(
  url: string,
  token: string | undefined,
  query: string,
  variables?: object,
): Promise<Data> {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify({ query, variables, extensions: { lang: LANG } }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: Error) => {
    const reason = (error.cause as NodeJS.ErrnoException | undefined)?.code ?? error.name;
    throw new Error(t('cli.unreachable', { url, reason }));
  });
  const reply = (await response.json().catch(() => null)) as Reply<Data> | null;
  if (reply?.errors?.[0]) throw new Error(plain(String(reply.errors[0].message)));
  if (!reply?.data) throw new Error(t('cli.notLichina', { url, status: response.status }));
  return reply.data;
}

export function endpoint(typed: string): string {
  const url = URL.parse(typed.trim());
  if (!url || !/^https?:$/.test(url.protocol)) throw new Error(t('cli.badUrl'));
  if (url.pathname === '/') url.pathname = '/graphql';
  return url.href;
}

export const urlOption = (): Option =>
  new Option('--url <url>', t('cli.export.url'))
    .env('LICHINA_URL')
    .default('http://127.0.0.1:4000/graphql')
    .argParser(endpoint);

export const tokenOption = (help: string): Option =>
  new Option('--token <token>', help)
    .env('LICHINA_TOKEN')
    .argParser((typed) => typed.trim().replace(/^bearer\s+/i, ''));
