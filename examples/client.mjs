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
  async function* results(token, query, variables) {
    for (;;) {
      try {
        const extensions = token && { authorization: `Bearer ${token}` };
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

  async function request(token, query, variables) {
    for await (const data of results(token, query, variables)) return data;
  }

  return {
    request,
    close: () => socket.dispose(),

    async signUp(name) {
      return (await request(null, 'mutation ($name: String!) { signUp(name: $name) { token } }', { name })).signUp
        .token;
    },

    /** `input` needs a `commandId`, since it may be sent more than once. Gives the game's id. */
    async command(token, name, inputType, input) {
      return (await request(token, `mutation ($input: ${inputType}!) { ${name}(input: $input) { id } }`, { input }))[
        name
      ].id;
    },

    /** Each notice once, in order, from the first. */
    async *notices(token, gameId) {
      const query = `subscription ($gameId: ID!, $after: Cursor) {
        notices(gameId: $gameId, after: $after) { __typename cursor phase text } }`;
      // graphql-ws sends this same object when it reconnects, so the cursor in it is kept current.
      const variables = { gameId, after: null };
      for await (const { notices } of results(token, query, variables)) {
        for (const notice of notices) {
          // Notices that were waiting to be read when the connection was lost come again.
          if (variables.after !== null && notice.cursor <= variables.after) continue;
          variables.after = notice.cursor;
          yield notice;
        }
      }
    },
  };
}
