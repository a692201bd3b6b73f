import { ApolloServer, type GraphQLRequestListener, type GraphQLResponse, HeaderMap } from '@apollo/server';
import type { GraphQLRequest } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { Inject, Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import type { Logger } from 'pino';
import { ApiError } from '../errors.js';
import { LOG, SETTINGS } from '../providers.js';
import type { Settings } from '../settings.js';
import type { Client } from '../turns.js';
import type { Answer } from './answer.js';
import { admit, type Exchange, langOfExchange, writeSlices } from './exchange.js';
import { Executor } from './executor.js';
import { headOf } from './statuses.js';

interface Context {
  readonly exchange: Exchange;
  /** Apollo gives each request a shallow copy of the context, so the outcome comes back through a shared object. */
  readonly outcome: { long?: { readonly answer: Answer; readonly client: Client } };
}

/** Queries and mutations over HTTP. Apollo speaks the protocol; the executor validates and runs them, as for a socket. */
@Injectable()
export class Apollo implements OnApplicationBootstrap, OnApplicationShutdown {
  private server: ApolloServer<Context> | undefined;

  private readonly listener: GraphQLRequestListener<Context> = {
    responseForOperation: ({ request, contextValue }) => this.respond(request, contextValue),
    willSendResponse: async ({ request, contextValue, source, document, response }) => {
      // Apollo could not parse it. The executor says why, in the words that a socket would get.
      if (source && !document) Object.assign(response, await this.respond(request, contextValue));
    },
  };

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(LOG) private readonly log: Logger,
    private readonly executor: Executor,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    const ignore = (): void => {};
    const server = new ApolloServer<Context>({
      schema: this.executor.schema,
      parseOptions: { maxTokens: this.settings.limits.sizes.documentTokens, noLocation: true },
      // The executor validates, after the limits that bound what validation costs.
      dangerouslyDisableValidation: true,
      // There are no cookies, so a forged request is nobody's.
      csrfPrevention: false,
      persistedQueries: false,
      stopOnTerminationSignals: false,
      includeStacktraceInErrorResponses: false,
      logger: { debug: ignore, info: ignore, warn: ignore, error: () => this.log.error('Apollo failed on a request') },
      plugins: [
        { requestDidStart: async () => this.listener },
        // Apollo would otherwise report to its makers whenever APOLLO_KEY is in the environment.
        ApolloServerPluginUsageReportingDisabled(),
        ApolloServerPluginSchemaReportingDisabled(),
        ApolloServerPluginInlineTraceDisabled(),
        ApolloServerPluginCacheControlDisabled(),
        ApolloServerPluginLandingPageDisabled(),
      ],
      // Only Apollo's own errors come this way: those about the form of the HTTP request.
      formatError: ({ message, extensions }) =>
        (extensions?.code === 'INTERNAL_SERVER_ERROR'
          ? new ApiError(extensions.code, 'server.internal')
          : new ApiError('BAD_USER_INPUT', 'request.invalidHttp', { detail: message })
        ).toJSON(),
    });
    await server.start();
    this.server = server;
  }

  async onApplicationShutdown(): Promise<void> {
    await this.server?.stop();
  }

  async serve(exchange: Exchange): Promise<void> {
    const { request, response, body } = exchange;
    const { method = 'GET', url = '' } = request;
    const headers = new HeaderMap();
    for (const name of ['accept', 'content-type'] as const)
      if (request.headers[name]) headers.set(name, request.headers[name]);
    const context: Context = { exchange, outcome: {} };
    const reply = await (this.server as ApolloServer<Context>).executeHTTPGraphQLRequest({
      httpGraphQLRequest: { method, headers, body, search: url.includes('?') ? url.slice(url.indexOf('?')) : '' },
      context: async () => context,
    });
    if (reply.body.kind !== 'complete') throw new Error('Apollo gave an incremental response');
    response.statusCode = reply.status ?? 200;
    for (const [name, value] of reply.headers) response.setHeader(name, value);
    const { long } = context.outcome;
    if (!long) return void response.end(reply.body.string);
    await writeSlices(response, long.answer.inSlices(reply.body.string, long.client));
    response.end();
  }

  private async respond(request: GraphQLRequest, { exchange, outcome }: Context): Promise<GraphQLResponse> {
    const { executor } = this;
    let answer: Answer;
    try {
      const call = await admit(executor, exchange, request, this.settings.limits);
      if (call.operation.type === 'subscription') throw new ApiError('BAD_USER_INPUT', 'request.needsStream');
      answer = await executor.run(call);
      if (answer.isLong) outcome.long = { answer, client: call.client };
    } catch (error) {
      answer = executor.refusal(error, langOfExchange(exchange, request));
    }
    const { result } = answer;
    const { status, headers } = headOf(result);
    return {
      http: { status, headers: new HeaderMap(headers) },
      body: { kind: 'single', singleResult: { ...result, errors: result.errors?.map((error) => error.toJSON()) } },
    };
  }
}
