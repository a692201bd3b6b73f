import { print } from '@0no-co/graphql.web';
import { computed, signal } from '@preact/signals';
import { createClient, type Client } from 'graphql-ws';
import { address } from '../router.js';
import { lang } from '../words.js';
import type { Document } from './graphql.js';
import { forgetToken, token } from './identity.js';

const PATIENCE_MS = 15_000;
const LONGEST_PAUSE_MS = 4000;

/** It names the page's game, so that a balancer can keep a table's players on one node. */
export const endpoint = computed(() => {
  const [, game] = /\/(?:game|replay)\/([^/]+)/.exec(address.value.pathname) ?? [];
  return `${location.origin}/graphql${game ? `?game=${game}` : ''}`;
});

interface Fault {
  readonly message: string;
  readonly extensions?: { readonly code?: string; readonly reason?: string; readonly retryAfterMs?: number };
}

/** The server's own no, as opposed to silence. */
export class Refusal extends Error {
  readonly code: string;
  readonly reason: string | undefined;
  readonly retryAfterMs: number;

  constructor({ message, extensions }: Fault) {
    super(message);
    this.code = extensions?.code ?? 'INTERNAL_SERVER_ERROR';
    this.reason = extensions?.reason;
    this.retryAfterMs = extensions?.retryAfterMs ?? 0;
  }
}

/** How long to wait before trying again. Throws what waiting would not mend. */
function pauseAfter(error: unknown, attempt: number, bearer: string | undefined): number {
  if (error instanceof Refusal && error.code !== 'UNAVAILABLE') {
    if (error.code === 'RATE_LIMITED' && error.retryAfterMs && error.retryAfterMs < PATIENCE_MS) {
      return error.retryAfterMs;
    }
    if (error.code === 'UNAUTHENTICATED') forgetToken(bearer);
    throw error;
  }
  return Math.min(250 * 2 ** attempt, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

async function postOnce(query: string, variables: unknown, bearer: string | undefined): Promise<unknown> {
  const response = await fetch(endpoint.peek(), {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(bearer && { authorization: `Bearer ${bearer}` }) },
    body: JSON.stringify({ query, variables, extensions: { lang: lang.peek() } }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { data, errors } = (await response.json()) as { data?: unknown; errors?: Fault[] };
  if (errors?.[0]) throw new Refusal(errors[0]);
  if (!data) throw new Error('Something other than the API answered.');
  return data;
}

const socketLost = signal(false);
/** A dead line can take the socket half a minute to notice, and a request no time. */
const repeating = signal(0);

export const offline = computed(() => socketLost.value || repeating.value > 0);

/** Asks until the server answers. */
export async function post(query: string, variables: unknown, bearer?: string, stop?: AbortSignal): Promise<unknown> {
  let unheard = false;
  try {
    for (let attempt = 0; !stop?.aborted; attempt++) {
      try {
        return await postOnce(query, variables, bearer);
      } catch (error) {
        if (!unheard && !(error instanceof Refusal)) {
          unheard = true;
          repeating.value++;
        }
        await sleep(pauseAfter(error, attempt, bearer));
      }
    }
    throw stop.reason;
  } finally {
    if (unheard) repeating.value--;
  }
}

export const request = <Result, Variables>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
  stop?: AbortSignal,
): Promise<Result> => post(print(document), variables, token.peek(), stop) as Promise<Result>;

function connect(url: string): Client {
  let silence: number | undefined;
  const note = (lost: boolean): void => {
    if (client === socket.peek()) socketLost.value = lost;
  };
  const client = createClient({
    url: url.replace('http', 'ws'),
    // The library would resubscribe with the cursor that it began with; `follow` knows a later one.
    retryAttempts: 0,
    keepAlive: PATIENCE_MS,
    connectionAckWaitTimeout: PATIENCE_MS,
    on: {
      connected: () => note(false),
      closed: () => {
        clearTimeout(silence);
        note(true);
      },
      ping: (received) => {
        if (!received) silence = setTimeout(() => client.terminate(), PATIENCE_MS);
      },
      pong: () => clearTimeout(silence),
    },
  });
  return client;
}

/** An earlier address's socket closes with its last subscription. */
const socket = computed(() => connect(endpoint.value));

/** Subscribes, and again after each lost connection, with the variables as they are then. Settles when it ends. */
export async function follow<Result, Variables>(
  document: Document<Result, Variables>,
  variables: () => NoInfer<Variables>,
  next: (result: Result) => void,
  bearer?: string,
  stop?: AbortSignal,
): Promise<void> {
  for (let attempt = 0; !stop?.aborted; attempt++) {
    const results = socket.peek().iterate<Result>({
      query: print(document),
      variables: variables() as Record<string, unknown>,
      extensions: { lang: lang.peek(), ...(bearer && { authorization: `Bearer ${bearer}` }) },
    });
    const end = (): unknown => results.return?.();
    stop?.addEventListener('abort', end);
    try {
      for await (const { data, errors } of results) {
        if (errors) throw errors;
        attempt = 0;
        if (data && !stop?.aborted) next(data);
      }
      return;
    } catch (error) {
      await sleep(pauseAfter(Array.isArray(error) ? new Refusal(error[0] as Fault) : error, attempt, bearer));
    } finally {
      stop?.removeEventListener('abort', end);
    }
  }
}
