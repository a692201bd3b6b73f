import type { IncomingMessage } from 'node:http';
import Negotiator from 'negotiator';
import { type Lang, langOf } from '#words';

/** From `extensions.lang` or `connectionParams.lang`, where a client may put anything. */
export const langNamed = (value: unknown): Lang | undefined => (typeof value === 'string' ? langOf(value) : undefined);

/** The best that Accept-Language allows, else English. */
export const langOfRequest = (request: IncomingMessage): Lang =>
  new Negotiator(request).languages().map(langOf).find(Boolean) ?? 'EN';
