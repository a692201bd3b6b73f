// urql 6 with Graphcache, which needs the server's schema to know the types of `Notice`.
// Queries go by GET and mutations by POST, as urql sends them by default.
import { Client, fetchExchange, subscriptionExchange } from '@urql/core';
import { cacheExchange } from '@urql/exchange-graphcache';
import { getIntrospectionQuery } from 'graphql';
import { createClient } from 'graphql-ws';

export async function connect(url, token) {
  const headers = { authorization: `Bearer ${token}` };
  const socket = createClient({
    url: url.replace('http', 'ws'),
    connectionParams: headers,
    retryAttempts: Infinity,
    shouldRetry: () => true,
  });
  const forwardSubscription = (request) => ({
    subscribe: (sink) => ({ unsubscribe: socket.subscribe(request, sink) }),
  });

  const reader = new Client({ url, exchanges: [fetchExchange] });
  const { data: schema } = await reader.query(getIntrospectionQuery({ descriptions: false }), {});
  // A type with no `id` is kept inside its parent.
  const keys = new Proxy({}, { get: () => (data) => data.id ?? null });

  const exchanges = [cacheExchange({ schema, keys }), subscriptionExchange({ forwardSubscription }), fetchExchange];
  return new Client({ url, exchanges, fetchOptions: { headers } });
}
