import { Module, type DynamicModule } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import type { Logger } from 'pino';
import type { EventStore } from '#event-store';
import { Changes } from './changes.js';
import { PublicFields } from './identity/access.js';
import { Accounts } from './identity/accounts.js';
import { AccountsResolver } from './identity/accounts.resolver.js';
import { IdentityProvider } from './identity/provider.js';
import { Sessions } from './identity/sessions.js';
import { Addresses } from './limits/addresses.js';
import { Budgets } from './limits/budgets.js';
import { Limiter } from './limits/limiter.js';
import { Streams } from './limits/streams.js';
import { ClockResolver } from './operations/clock.resolver.js';
import { Metrics } from './metrics.js';
import { OperationsController } from './operations/operations.controller.js';
import { LOG, SETTINGS, STORE } from './providers.js';
import type { Settings } from './settings.js';
import { Sweeper } from './sweeper.js';
import { Apollo } from './transport/apollo.js';
import { Bodies } from './transport/bodies.js';
import { EventStreams } from './transport/event-streams.js';
import { HeldOperations } from './transport/held-operations.js';
import { HttpServer } from './transport/http.js';
import { schemaModule, type SchemaParts } from './transport/schema.js';
import { SubscriptionServices } from './transport/subscription.js';
import { Executor } from './transport/executor.js';
import { PublicErrors } from './transport/public-errors.js';
import { Sockets } from './transport/sockets.js';

/** Transport, identity, limits and operations. What it exports, every module can inject. */
@Module({
  imports: [DiscoveryModule],
  controllers: [OperationsController],
  providers: [
    Accounts,
    AccountsResolver,
    Addresses,
    Apollo,
    Bodies,
    Budgets,
    Changes,
    ClockResolver,
    EventStreams,
    Executor,
    HeldOperations,
    HttpServer,
    IdentityProvider,
    Limiter,
    Metrics,
    PublicErrors,
    PublicFields,
    Sessions,
    Sockets,
    Streams,
    SubscriptionServices,
    Sweeper,
  ],
  exports: [Accounts, Budgets, Changes, Limiter, Metrics, Sweeper],
})
export class PlatformModule {
  static on(store: EventStore, settings: Settings, log: Logger, schema: SchemaParts): DynamicModule {
    return {
      module: PlatformModule,
      global: true,
      imports: [schemaModule(schema, settings.limits)],
      providers: [
        { provide: STORE, useValue: store },
        { provide: SETTINGS, useValue: settings },
        { provide: LOG, useValue: log },
      ],
      exports: [STORE, SETTINGS, LOG],
    };
  }
}
