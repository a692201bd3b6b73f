import { Module, type DynamicModule } from '@nestjs/common';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { GraphQLModule } from '@nestjs/graphql';
import type { Logger } from 'pino';
import type { EventStore } from '#event-store';
import { Changes } from './changes.js';
import { Accounts } from './identity/accounts.js';
import { AccountsResolver } from './identity/accounts.resolver.js';
import { IdentityProvider } from './identity/provider.js';
import { Sessions } from './identity/sessions.js';
import { Addresses } from './limits/addresses.js';
import { GameLimits } from './limits/game-limits.js';
import { Limiter } from './limits/limiter.js';
import { ClockResolver } from './operations/clock.resolver.js';
import { Metrics } from './operations/metrics.js';
import { OperationsController } from './operations/operations.controller.js';
import { LOG, SETTINGS, STORE } from './providers.js';
import type { Settings } from './settings.js';
import { Sweeper } from './sweeper.js';
import { CompiledExecution, apolloOptions } from './transport/apollo.js';
import { Executor } from './transport/executor.js';
import { Faults } from './transport/faults.js';
import { Sockets } from './transport/sockets.js';

/** Transport, identity, limits and operations. What it exports, every module can inject. */
@Module({
  controllers: [OperationsController],
  providers: [
    Accounts,
    AccountsResolver,
    Addresses,
    Changes,
    ClockResolver,
    CompiledExecution,
    Executor,
    Faults,
    GameLimits,
    IdentityProvider,
    Limiter,
    Metrics,
    Sessions,
    Sockets,
    Sweeper,
  ],
  exports: [Accounts, Changes, GameLimits, Limiter, Metrics],
})
export class PlatformModule {
  static on(store: EventStore, settings: Settings, log: Logger, typeDefs: string): DynamicModule {
    return {
      module: PlatformModule,
      global: true,
      imports: [
        GraphQLModule.forRoot<ApolloDriverConfig>({ driver: ApolloDriver, ...apolloOptions(typeDefs, settings, log) }),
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
