import type { Server } from 'node:http';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { json, type NextFunction, type Request, type Response } from 'express';
import { ApiError } from '../errors.js';
import { Addresses } from '../limits/addresses.js';
import { Limiter } from '../limits/limiter.js';
import type { Settings } from '../settings.js';
import { Faults } from './faults.js';

export const PATH = '/graphql';

const PREFLIGHT_SECONDS = 7200;

/** What stands in front of Apollo: CORS, the body's size, and bounds on connections that are slow or many. */
export function configureHttp(app: NestExpressApplication, { corsOrigins, limits }: Settings): void {
  const [addresses, limiter, faults] = [app.get(Addresses), app.get(Limiter), app.get(Faults)];
  const { requestBytes } = limits.sizes;

  app.disable('x-powered-by');
  app.disable('etag');
  app.enableCors({ origin: corsOrigins ? [...corsOrigins] : '*', maxAge: PREFLIGHT_SECONDS });
  function refuse(response: Response, status: number): void {
    const reason = status === 413 ? `is larger than ${requestBytes} bytes` : 'is not plain JSON in UTF-8';
    response.status(status).json({ errors: [faults.toPublic(new ApiError('BAD_USER_INPUT', `The body ${reason}.`))] });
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
  // For each request, since a timeout set for the server would burden every write to a socket too.
  server.on('request', (request) => request.setTimeout(2 * limits.times.keepAliveMs));
  server.on('connection', (socket) => {
    try {
      socket.once('close', limiter.hold('connectionsPerAddress', addresses.ofConnection(socket.remoteAddress)));
    } catch {
      socket.destroy();
    }
  });
}
