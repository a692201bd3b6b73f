import 'reflect-metadata';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { INestApplicationContext, Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { DestinationStream, Logger } from 'pino';
import { openStore, type EventStore } from '#event-store';
import { AppModule } from './app.module.js';
import { WORDED_FIELDS } from './games/presenters/worded-fields.js';
import { createLog } from './log.js';
import { PlatformModule } from './platform.module.js';
import type { Settings } from './settings.js';
import { Executor } from './transport/executor.js';
import { HttpServer, PATH } from './transport/http.js';
import { readTypeDefs } from './transport/type-defs.js';
import { pages } from './web/pages.js';

export interface Server {
  /** Of the GraphQL endpoint. */
  readonly url: string;
  readonly app: INestApplicationContext;
  readonly log: Logger;
  /** Finishes what is in flight. Safe to repeat. */
  close(): Promise<void>;
}

/** For a program that embeds the server. */
export interface ServerParts {
  /** In place of the store that the settings name. The server closes it. */
  readonly store?: EventStore;
  /** In place of standard output. */
  readonly logTo?: DestinationStream;
  /** More resolvers, and the schema that they serve. */
  readonly extension?: { readonly module: Type; readonly typeDefs: string };
}

export async function startServer(settings: Settings, parts: ServerParts = {}): Promise<Server> {
  const { dataDir, eventStoreUrl, host } = settings;
  const { extension } = parts;
  const log = createLog(settings.logLevel, parts.logTo);
  const typeDefs = `${readTypeDefs()}\n${extension?.typeDefs ?? ''}`;
  const store = parts.store ?? (await openStore({ dataDir, eventStoreUrl }));
  let app: NestExpressApplication | undefined;
  let port: number;
  try {
    await store.raiseFormat();
    app = await NestFactory.create<NestExpressApplication>(
      {
        module: AppModule,
        imports: [
          PlatformModule.on(store, settings, log, { typeDefs, resolvers: WORDED_FIELDS }),
          ...(extension ? [extension.module] : []),
        ],
      },
      // Nest's logger would print every error whole, a refused move included.
      { logger: false, abortOnError: false, bodyParser: false },
    );
    app.disable('x-powered-by');
    app.disable('etag');
    app.use(pages());
    await app.init();
    port = await app.get(HttpServer).listen(app.getHttpAdapter().getInstance());
  } catch (error) {
    await app?.close().catch((err: unknown) => log.debug({ err }, 'A server that did not start did not stop cleanly'));
    await store.close();
    throw error;
  }

  const running = app;
  const url = `http://${host.includes(':') ? `[${host}]` : host}:${port}${PATH}`;
  log.info({ url, store: store.name }, 'Lichina is serving');
  // In the background, since it reads the whole log.
  store.protectOldStreams?.().then(
    (streams) => streams > 0 && log.info({ streams }, "Older streams are closed to the database's other users"),
    (err: unknown) => log.warn({ err }, "Older streams stay open to the database's other users until the next start"),
  );
  let closing: Promise<void> | undefined;
  return { url, app, log, close: () => (closing ??= stop(running, store, settings, log)) };
}

async function stop(app: NestExpressApplication, store: EventStore, { limits }: Settings, log: Logger): Promise<void> {
  const patience = setTimeout(limits.times.shutdownMs, undefined, { ref: false });
  await Promise.race([app.get(Executor).drain(), patience]);
  // The last results still have to pass through their transports.
  await setImmediate();
  try {
    await app.get(HttpServer).close();
    await app.close();
  } finally {
    await store.close();
  }
  log.info('Lichina has stopped');
}
