import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import type { NestExpressApplication } from '@nestjs/platform-express';
import cors from 'cors';
import { json, type NextFunction, type Request, type Response } from 'express';
import type { GraphQLErrorExtensions } from 'graphql';
import { ApiError } from '../errors.js';
import { Addresses, TRUSTED } from '../limits/addresses.js';
import { Limiter } from '../limits/limiter.js';
import { Turns } from '../turns.js';
import type { Settings } from '../settings.js';
import { langOfRequest } from './language.js';
import { PublicErrors } from './public-errors.js';

export const PATH = '/graphql';

const PREFLIGHT_SECONDS = 7200;
const UNCACHED_JSON = { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' };

/** The value of a Retry-After header for a RATE_LIMITED error. */
export const retryAfter = ({ retryAfterMs }: GraphQLErrorExtensions): string =>
  String(Math.ceil(Number(retryAfterMs) / 1000));

/** What stands in front of Apollo: CORS, the body's size, and bounds on connections that are slow or many. */
export function configureHttp(app: NestExpressApplication, { corsOrigins, limits }: Settings): void {
  const [addresses, limiter, publicErrors] = [app.get(Addresses), app.get(Limiter), app.get(PublicErrors)];
  const { requestBytes } = limits.sizes;

  app.disable('x-powered-by');
  app.disable('etag');
  function refuse(response: Response, status: number): void {
    const refusal =
      status === 413
        ? new ApiError('BAD_USER_INPUT', 'request.bodyTooLarge', { most: requestBytes })
        : new ApiError('BAD_USER_INPUT', 'request.bodyNotJson');
    response.status(status).json({ errors: [publicErrors.toPublic(refusal, langOfRequest(response.req))] });
  }

  app.use(
    PATH,
    (request: Request, response: Response, next: NextFunction) => {
      // The parser would read the whole body before it said so.
      if (Number(request.headers['content-length']) > requestBytes) return refuse(response, 413);
      const address = addresses.ofRequest(request);
      const send = response.send.bind(response);
      // Paid for before it is sent, since a client may never read it.
      response.send = (body: string) => {
        limiter.chargeAnswer(address, body.length);
        return send(body);
      };
      next();
    },
    json({ limit: requestBytes, inflate: false }),
    ({ status = 400 }: { status?: number }, _request: Request, response: Response, _next: NextFunction) =>
      refuse(response, status),
  );

  const server: Server = app.getHttpServer();
  server.headersTimeout = server.requestTimeout = limits.times.handshakeMs;
  Object.assign(server, { connectionsCheckingInterval: limits.times.handshakeMs / 4 });
  const [toExpress] = server.listeners('request') as [RequestListener];
  const withCors = cors({ origin: corsOrigins ? [...corsOrigins] : '*', maxAge: PREFLIGHT_SECONDS });
  const turns = new Turns();

  /** A flood is turned away before Express sees it, since its routing would be most of a refusal's cost. */
  function admit(address: string, request: IncomingMessage, response: ServerResponse): void {
    try {
      limiter.check('workPerAddress', address);
    } catch (error) {
      const refusal = publicErrors.toPublic(error, langOfRequest(request));
      const headers = { ...UNCACHED_JSON, 'retry-after': retryAfter(refusal.extensions) };
      return void response.writeHead(429, headers).end(JSON.stringify({ errors: [refusal] }));
    }
    toExpress(request, response);
  }

  server.off('request', toExpress).on('request', (request, response) => {
    // For each request, since a timeout set for the server would burden every write to a socket too.
    request.setTimeout(2 * limits.times.keepAliveMs);
    withCors(request, response, () => {
      const limited = limiter.enabled && request.url?.toLowerCase().includes(PATH);
      const address = limited ? addresses.ofRequest(request) : TRUSTED;
      if (address === TRUSTED) toExpress(request, response);
      else turns.take(address, () => admit(address, request, response));
    });
  });
  server.on('connection', (socket) => {
    try {
      socket.once('close', limiter.hold('connectionsPerAddress', addresses.ofConnection(socket.remoteAddress)));
    } catch {
      socket.destroy();
    }
  });
}
