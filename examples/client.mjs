// What both examples need of graphql-ws: commands that are safe to repeat, and notices that survive a lost connection.
import { setTimeout } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

export class Refusal extends Error {
  constructor({ message, extensions }) {
    super(message);
    this.extensions = extensions;
  }
}

/** One socket for any number of accounts: each operation carries its own token. */
export function connect(url) {
  const socket = createClient({
    url: url.replace(/^http/, 'ws'),
    webSocketImpl: WebSocket,
    lazyCloseTimeout: 60_000,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: (retries) => setTimeout(Math.min(200 * 2 ** retries, 5000) * (0.5 + Math.random())),
  });

  /** An operation's results. graphql-ws sends it again after a lost connection; this does when the server says to. */
  async function* results({ token, lang }, query, variables) {
    for (;;) {
      try {
        const extensions = { authorization: token && `Bearer ${token}`, lang };
        for await (const { data, errors } of socket.iterate({ query, variables, extensions })) {
          if (errors) throw errors;
          yield data;
        }
        return;
      } catch (errors) {
        if (!Array.isArray(errors)) throw errors;
        const { code, retryAfterMs = 1000 } = errors[0].extensions;
        const passing = code === 'UNAVAILABLE' || (code === 'RATE_LIMITED' && retryAfterMs < 5000);
        if (!passing) throw new Refusal(errors[0]);
        await setTimeout(retryAfterMs);
      }
    }
  }

  /** The same, but an account whose token has expired gets a new one. */
  async function* resultsFor(account, query, variables) {
    for (;;) {
      try {
        return yield* results(account, query, variables);
      } catch (error) {
        if (error.extensions?.code !== 'UNAUTHENTICATED' || !account.recoverySecret) throw error;
        const recover = 'mutation ($secret: String!) { recoverAccount(recoverySecret: $secret) { token } }';
        account.token = (await request({}, recover, { secret: account.recoverySecret })).recoverAccount.token;
      }
    }
  }

  async function request(account, query, variables) {
    for await (const data of resultsFor(account, query, variables)) return data;
  }

  return {
    close: () => socket.dispose(),

    /** An account, to pass to the other functions. Its refusals will be in `lang`. */
    async signUp(name, lang) {
      const query = 'mutation ($name: String!) { signUp(name: $name) { token recoverySecret account { id } } }';
      const { account, ...secrets } = (await request({ lang }, query, { name })).signUp;
      return { id: account.id, lang, ...secrets };
    },

    /** Some fields of a game, as an account sees it. */
    view: async (account, id, fields) =>
      (await request(account, `query ($id: ID!) { game(id: $id) { ${fields} } }`, { id })).game,

    /** `input` needs a `commandId`, since it may be sent more than once. Gives the game's id. */
    async command(account, name, inputType, input) {
      const query = `mutation ($input: ${inputType}!) { game: ${name}(input: $input) { id } }`;
      return (await request(account, query, { input })).game.id;
    },

    /** Each item of `notices` or `dispatches` that comes after a cursor, once and in order. */
    async *follow(account, feed, fields, gameId, after = null) {
      const query = `subscription ($gameId: ID!, $after: Cursor) {
        items: ${feed}(gameId: $gameId, after: $after) { cursor ${fields} } }`;
      // graphql-ws sends this same object when it reconnects, so the cursor in it is kept current.
      const variables = { gameId, after };
      for await (const { items } of resultsFor(account, query, variables)) {
        for (const item of items) {
          // Those that were waiting to be read when the connection was lost come again.
          if (variables.after !== null && item.cursor <= variables.after) continue;
          variables.after = item.cursor;
          yield item;
        }
      }
    },
  };
}
