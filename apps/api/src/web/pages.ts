import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import express, { Router, type RequestHandler, type Response } from 'express';
import type { Lang } from '#words';
import { PATH } from '../transport/http.js';
import { langNamed } from '../transport/language.js';

const ROOT = join(dirname(createRequire(import.meta.url).resolve('#root/package.json')), 'dist/web');

/** The browser client's own routes. */
const PAGES = [
  '/',
  '/new',
  '/rules',
  '/workshop',
  '/account',
  '/game/:id',
  '/replay/:id',
  '/series{/:id}',
  '/admin',
  '/admin/replay/:id',
];

const policy = (directives: Record<string, string>): string =>
  Object.entries({
    'default-src': "'none'",
    'script-src': "'self'",
    'style-src': "'self'",
    'font-src': "'self'",
    'img-src': "'self'",
    'connect-src': "'self'",
    'base-uri': "'none'",
    'form-action': "'none'",
    'frame-ancestors': "'none'",
    ...directives,
  })
    .map((directive) => directive.join(' '))
    .join('; ');

const CLIENT_POLICY = policy({ 'require-trusted-types-for': "'script'" });
/** GraphiQL styles its elements inline, and its stylesheet embeds its icons. */
const GRAPHIQL_POLICY = policy({
  'style-src': "'self' 'unsafe-inline'",
  'img-src': "'self' data:",
});

const headers = (contentPolicy: string): Record<string, string> => ({
  'content-security-policy': contentPolicy,
  'x-content-type-options': 'nosniff',
  vary: 'accept',
  'referrer-policy': 'no-referrer',
});

const page =
  (file: string, contentPolicy: string): RequestHandler =>
  (_request, response) =>
    response.sendFile(file, { root: ROOT, headers: headers(contentPolicy) });

/** The built browser client, the JSON Schema of a definition, and GraphiQL for whoever opens the endpoint in a browser. */
export function pages(): Router {
  const setHeaders = (response: Response): unknown => response.set(headers(CLIENT_POLICY));
  const schemas: Partial<Record<Lang, string>> = {};
  return Router()
    .get(PATH, page('graphiql.html', GRAPHIQL_POLICY))
    .get(PAGES, page('index.html', CLIENT_POLICY))
    .get('/ruleset.schema.json', async (request, response) => {
      const lang = langNamed(request.query.lang) ?? 'EN';
      const { definitionJsonSchema } = await import('#domain/format');
      response.type('json').send((schemas[lang] ??= JSON.stringify(definitionJsonSchema(lang))));
    })
    .use('/assets', express.static(join(ROOT, 'assets'), { index: false, redirect: false, setHeaders }));
}
