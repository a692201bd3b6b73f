import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Lang } from '#words';
import { ApiError } from '../errors.js';
import type { Limits } from '../limit-table.js';
import { congestionOf } from './congestion.js';
import type { Call, Executor, Request } from './executor.js';
import { langNamed, langOfRequest } from './language.js';

/** An HTTP request whose body has been read, and its response. */
export interface Exchange {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly address: string;
  readonly body: Record<string, unknown> | undefined;
  /** Whether the body is larger than any but a ruleset's definition may make it. */
  readonly isLarge: boolean;
}

/** What an exchange asks for, as Apollo or graphql-sse found it in the body or in the URL. */
type Parameters = Pick<Request, 'operationName' | 'variables'> & {
  readonly query?: string;
  readonly extensions?: Record<string, unknown> | null;
};

export const langOfExchange = ({ request }: Exchange, { extensions }: Parameters): Lang =>
  langNamed(extensions?.lang) ?? langOfRequest(request);

export const tooLarge = (most: number): ApiError => new ApiError('BAD_USER_INPUT', 'request.bodyTooLarge', { most });

export async function admit(
  executor: Executor,
  exchange: Exchange,
  parameters: Parameters,
  limits: Limits,
): Promise<Call> {
  const { request, address, isLarge } = exchange;
  const { query = '', operationName, variables } = parameters;
  const { authorization } = request.headers;
  const lang = langOfExchange(exchange, parameters);
  const call = await executor.admit({ query, operationName, variables, authorization, address, lang });
  if (isLarge && !call.operation.takesDefinition) throw tooLarge(limits.sizes.requestBytes);
  return call;
}

/** Writes each slice once the client has taken the one before, and stops if the client goes. */
export async function writeSlices(response: ServerResponse, slices: AsyncIterable<string>): Promise<void> {
  for await (const slice of slices) {
    if (response.destroyed || response.writableEnded) return;
    response.write(slice);
    await congestionOf(response);
  }
}
