import { createClient } from 'graphql-sse';
import type { Client } from '../kit/index.js';

type Send = (client: Client, query: string, variables?: object, more?: object) => ReturnType<Client['post']>;

const overHttp: Send = (client, query, variables, more) => client.post({ query, variables, ...more });

const overSocket: Send = async (client, query, variables, more) => {
  const socket = await client.connect();
  const run = socket.run(query, variables, more);
  await run.outcome();
  await socket.close();
  return { status: 0, data: run.results[0], errors: run.errors.length > 0 ? run.errors : undefined };
};

export function eventClient({ url, authorization, headers }: Client) {
  return createClient({ url, headers: { ...headers, ...(authorization && { authorization }) }, retryAttempts: 0 });
}

const overEvents: Send = async (client, query, variables, more) => {
  const results = [];
  for await (const result of eventClient(client).iterate({ query, variables: { ...variables }, ...more }))
    results.push(result);
  expect(results).toHaveLength(1);
  return { status: 0, ...results[0] } as Awaited<ReturnType<Send>>;
};

/** For `describe.each`. */
export const TRANSPORTS: [string, Send][] = [
  ['HTTP', overHttp],
  ['the socket', overSocket],
  ['Server-Sent Events', overEvents],
];

/** For `afterEach`: closes what a test started, whether or not it passed. */
export function closingAfterEach() {
  const open: { close(): Promise<unknown> }[] = [];
  afterEach(() => Promise.all(open.splice(0).map((thing) => thing.close())));
  return async <T extends (typeof open)[number]>(starting: Promise<T>) => {
    const thing = await starting;
    open.push(thing);
    return thing;
  };
}

/** A rate that refills too slowly for a test to see. */
export const only = (burst: number) => ({ burst, perMinute: 0.001 });

export async function inTurn<T>(count: number, step: () => Promise<T>) {
  const outcomes: T[] = [];
  while (outcomes.length < count) outcomes.push(await step());
  return outcomes;
}
