// Apollo Client 4. Its cache needs the types of `Notice`, and to be told that a list is always sent whole. Both come
// from the server's schema, so they stay right after an upgrade.
// Everything goes over the socket, so that a mutation's answer cannot overtake a newer update.
import { ApolloClient, gql, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { createClient } from 'graphql-ws';

export async function connect(url, token) {
  const connectionParams = { authorization: `Bearer ${token}` };
  const socket = createClient({
    url: url.replace('http', 'ws'),
    connectionParams,
    retryAttempts: Infinity,
    shouldRetry: () => true,
  });
  const cache = new InMemoryCache();
  const client = new ApolloClient({ link: new GraphQLWsLink(socket), cache });

  const query = gql('{ __schema { types { name possibleTypes { name } fields { name } } } }');
  const { data } = await client.query({ query, fetchPolicy: 'no-cache' });
  for (const { name, possibleTypes, fields } of data.__schema.types) {
    if (possibleTypes) cache.policies.addPossibleTypes({ [name]: possibleTypes.map((type) => type.name) });
    if (!fields || name === 'Query') continue;
    const whole = Object.fromEntries(fields.map((field) => [field.name, { merge: false }]));
    cache.policies.addTypePolicies({ [name]: { merge: true, fields: whole } });
  }
  return client;
}
