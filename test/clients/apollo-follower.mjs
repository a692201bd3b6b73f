/* global connect, gql -- examples/apollo.mjs is put in front of this */
// Follows one game for each token as a screen would. It prints each client's cached view when the game has ended.
import console from 'node:console';
import process from 'node:process';
import WebSocket from 'ws';

globalThis.WebSocket = WebSocket;
const { url, tokens, id, view, notice } = JSON.parse(process.argv[1]);
const variables = { id };
const VIEW = gql(`query ($id: ID!) { game(id: $id) { ${view} } }`);
const LOBBIES = gql('{ games(filter: { phase: [LOBBY] }) { next games { id seatsTaken } } }');

async function follow(token) {
  const client = await connect(url, token);
  const { data } = await client.query({ query: VIEW, variables });
  const feed = [];
  const views = gql(`subscription ($id: ID!) { game(id: $id) { ${view} } }`);
  const notices = gql(`subscription ($id: ID!) { notices(gameId: $id) { ${notice} } }`);
  client.subscribe({ query: views, variables }).subscribe(({ error }) => error && console.error(error));
  client.subscribe({ query: notices, variables }).subscribe(({ data }) => feed.push(...data.notices));
  if (data.game.me) {
    const say = gql(
      'mutation ($id: ID!) { say(input: { gameId: $id, channel: PUBLIC, text: "Hello" }) { id me { id seat } } }',
    );
    await client.mutate({ mutation: say, variables });
  }
  await client.query({ query: LOBBIES });
  console.log('following');

  // From the cache alone, which only the subscription writes to from here on.
  await new Promise((resolve) =>
    client.watchQuery({ query: VIEW, variables, fetchPolicy: 'cache-only' }).subscribe(({ data }) => {
      if (data?.game.outcome) resolve();
    }),
  );
  await client.query({ query: LOBBIES, fetchPolicy: 'network-only' });
  for (const part of ['seed', 'steps { text }']) {
    await client.query({ query: gql(`query ($id: ID!) { audit(gameId: $id) { ${part} } }`), variables });
  }
  return { view: client.readQuery({ query: VIEW, variables }).game, feed };
}

const results = await Promise.all(tokens.map(follow));
process.stdout.write(`${JSON.stringify(results, (key, value) => (key === '__typename' ? undefined : value))}\n`, () =>
  process.exit(),
);
