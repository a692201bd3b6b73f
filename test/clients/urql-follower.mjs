/* global connect -- examples/urql.mjs is put in front of this */
// Follows one game for each token as a screen would. It prints each client's cached view when the game has ended.
import console from 'node:console';
import process from 'node:process';
import WebSocket from 'ws';

globalThis.WebSocket = WebSocket;
const { url, tokens, id, view, notice } = JSON.parse(process.argv[1]);
const variables = { id };
const VIEW = `query ($id: ID!) { game(id: $id) { ${view} } }`;

function dataOf({ data, error }) {
  if (error) throw error;
  return data;
}

async function follow(token) {
  const client = await connect(url, token);
  const { game } = dataOf(await client.query(VIEW, variables));
  const feed = [];
  client.subscription(`subscription ($id: ID!) { game(id: $id) { ${view} } }`, variables).subscribe(dataOf);
  client
    .subscription(`subscription ($id: ID!) { notices(gameId: $id) { ${notice} } }`, variables)
    .subscribe((result) => feed.push(...dataOf(result).notices));
  const say = 'mutation ($id: ID!) { say(input: { gameId: $id, channel: PUBLIC, text: "Hello" }) { id } }';
  if (game.me) dataOf(await client.mutation(say, variables));
  console.log('following');

  // From the cache alone, which only the subscription writes to from here on.
  const cached = await new Promise((resolve) =>
    client.query(VIEW, variables, { requestPolicy: 'cache-only' }).subscribe(({ data }) => {
      if (data?.game.outcome) resolve(data.game);
    }),
  );
  dataOf(await client.query('query ($id: ID!) { audit(gameId: $id) { steps { at text } } }', variables));
  return { view: cached, feed };
}

const results = await Promise.all(tokens.map(follow));
process.stdout.write(`${JSON.stringify(results, (key, value) => (key === '__typename' ? undefined : value))}\n`, () =>
  process.exit(),
);
