import { Module, type DynamicModule } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { GraphQLModule } from '@nestjs/graphql';
import type { Logger } from 'pino';
import type { EventStore } from '#event-store';
import { Changes } from './changes.js';
import { PublicFields } from './identity/access.js';
import { Accounts } from './identity/accounts.js';
import { AccountsResolver } from './identity/accounts.resolver.js';
import { IdentityProvider } from './identity/provider.js';
import { Sessions } from './identity/sessions.js';
import { Addresses } from './limits/addresses.js';
import { Limiter } from './limits/limiter.js';
import { ClockResolver } from './operations/clock.resolver.js';
import { Metrics } from './metrics.js';
import { OperationsController } from './operations/operations.controller.js';
import { LOG, SETTINGS, STORE } from './providers.js';
import type { Settings } from './settings.js';
import { Sweeper } from './sweeper.js';
import { CompiledExecution, apolloOptions, type SchemaParts } from './transport/apollo.js';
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
    Changes,
    ClockResolver,
    CompiledExecution,
    Executor,
    PublicErrors,
    IdentityProvider,
    Limiter,
    Metrics,
    PublicFields,
    Sessions,
    Sockets,
    Sweeper,
  ],
  exports: [Accounts, Changes, Limiter, Metrics],
})
export class PlatformModule {
  static on(store: EventStore, settings: Settings, log: Logger, schema: SchemaParts): DynamicModule {
    return {
      module: PlatformModule,
      global: true,
      imports: [
        GraphQLModule.forRoot<ApolloDriverConfig>({ driver: ApolloDriver, ...apolloOptions(schema, settings, log) }),
      ],
      providers: [
        { provide: STORE, useValue: store },
        { provide: SETTINGS, useValue: settings },
        { provide: LOG, useValue: log },
      ],
      exports: [STORE, SETTINGS, LOG],
    };
  }
}
