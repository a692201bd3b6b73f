import type { ApolloServerPlugin, GraphQLRequestListener, GraphQLResponse } from '@apollo/server';
import { HeaderMap } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { Injectable } from '@nestjs/common';
import { Plugin, type ApolloDriverConfig } from '@nestjs/apollo';
import type { Request } from 'express';
import { parse, type ExecutionResult, type GraphQLError } from 'graphql';
import type { Logger } from 'pino';
import type { Lang } from '#words';
import { ApiError } from '../errors.js';
import { Addresses } from '../limits/addresses.js';
import type { Settings } from '../settings.js';
import { Executor } from './executor.js';
import { PublicErrors } from './public-errors.js';
import { prepareFields } from './fields.js';
import { PATH, retryAfter } from './http.js';
import type { Operation } from './compile.js';
import { langNamed, langOfRequest } from './language.js';
import { SCALARS } from './scalars.js';

export interface SchemaParts {
  readonly typeDefs: string;
  /** For types whose values are plain data. */
  readonly resolvers: Record<string, object>;
}

interface HttpContext {
  readonly req: Request;
}

/** Apollo wants a document even for a request that is being refused. */
const STAND_IN = parse('{ __typename }');
/** For an operation that did not run. One that ran has status 200, whatever its errors. */
const STATUSES: Record<string, number> = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
};

export function apolloOptions(
  { typeDefs, resolvers }: SchemaParts,
  { limits }: Settings,
  log: Logger,
): Omit<ApolloDriverConfig, 'driver'> {
  const ignore = (): void => {};
  return {
    path: PATH,
    typeDefs,
    resolvers: [SCALARS, resolvers],
    inheritResolversFromInterfaces: true,
    transformSchema: (schema) => prepareFields(schema, limits.sizes),
    graphiql: false,
    introspection: true,
    persistedQueries: false,
    documentStore: null,
    autoTransformHttpErrors: false,
    includeStacktraceInErrorResponses: false,
    logger: { debug: ignore, info: ignore, warn: ignore, error: () => log.error('Apollo failed on a request') },
    // Apollo would otherwise report to its makers whenever APOLLO_KEY is in the environment.
    plugins: [
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginCacheControlDisabled(),
    ],
    // Only Apollo's own errors come this way: those about the form of the HTTP request.
    formatError: ({ message, extensions }) =>
      (extensions?.code === 'INTERNAL_SERVER_ERROR'
        ? new ApiError(extensions.code, 'server.internal')
        : new ApiError('BAD_USER_INPUT', 'request.invalidHttp', { detail: message })
      ).toJSON(),
  };
}

/** Apollo speaks HTTP; the operation itself is parsed and run by the executor, as a socket's is. */
@Plugin()
@Injectable()
export class CompiledExecution implements ApolloServerPlugin<HttpContext> {
  constructor(
    private readonly executor: Executor,
    private readonly addresses: Addresses,
    private readonly publicErrors: PublicErrors,
  ) {}

  async requestDidStart(): Promise<GraphQLRequestListener<HttpContext>> {
    let operation: Operation | undefined;
    let refusal: GraphQLError;
    let address: string;
    let lang: Lang;
    return {
      didResolveSource: async (context) => {
        address = this.addresses.ofRequest(context.contextValue.req);
        lang = langNamed(context.request.extensions?.lang) ?? langOfRequest(context.contextValue.req);
        try {
          operation = this.executor.prepare(context.source, context.request.operationName, address);
        } catch (error) {
          refusal = this.publicErrors.toPublic(error, lang);
        }
        context.request.operationName ||= undefined;
        // With a document in hand, Apollo neither parses nor validates.
        Object.assign(context, { document: operation?.document ?? STAND_IN });
      },
      responseForOperation: async ({ request: { variables = {} }, contextValue: { req } }) => {
        if (!operation) return respond({ errors: [refusal] });
        if (operation.definition.operation === 'subscription') {
          return respond({
            errors: [this.publicErrors.toPublic(new ApiError('BAD_USER_INPUT', 'request.needsSocket'), lang)],
          });
        }
        return respond(
          await this.executor.run({ operation, variables, authorization: req.headers.authorization, address, lang }),
        );
      },
    };
  }
}

function respond(result: ExecutionResult): GraphQLResponse {
  const refusal = 'data' in result ? undefined : result.errors?.[0]?.extensions;
  const headers = new HeaderMap([['cache-control', 'no-store']]);
  if (refusal?.retryAfterMs) headers.set('retry-after', retryAfter(refusal));
  return {
    http: { status: refusal ? (STATUSES[String(refusal.code)] ?? 500) : 200, headers },
    body: { kind: 'single', singleResult: { ...result, errors: result.errors?.map((error) => error.toJSON()) } },
  };
}
