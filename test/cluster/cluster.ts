import { EMPTY_HEAD, readChapters } from '#record';
import { ChildServer, type Client } from '../kit/index.js';
import { StandIn } from '../store/stand-in/server.mjs';

/** Two nodes, each a process of its own, on one stand-in. */
export class Cluster {
  private constructor(
    readonly store: StandIn,
    readonly url: string,
    readonly nodes: [ChildServer, ChildServer],
  ) {}

  static async start() {
    const store = await StandIn.start();
    // A loaded machine must not pass for an outage.
    const url = `${store.url}&defaultDeadline=30000`;
    const node = () => ChildServer.start({ EVENTSTORE_URL: url });
    return new Cluster(store, url, await Promise.all([node(), node()]));
  }

  /** The commands that the store holds for a game, read past the nodes, with the hash chain checked. */
  commandsOf(gameId: string) {
    const events: Record<string, Uint8Array>[] = this.store.log.streams.get(`lichina.game-${gameId}`);
    const rows = events.map(({ type, data, metadata }) => ({
      type: String(type),
      data: Buffer.from(data!).toString(),
      metadata: Buffer.from(metadata!).toString(),
    }));
    return readChapters(EMPTY_HEAD, rows).map(({ command }) => command);
  }

  /** What the nodes have logged at the level of an error or above, or outside the log. */
  get errors() {
    return this.nodes.flatMap(({ logs }) => logs).filter((line) => !/"level":"?(debug|info|warn|[234]0)/.test(line));
  }

  async stop() {
    await Promise.all(this.nodes.map((node) => node.close()));
    await this.store.stop();
  }
}

export const NOTICE = '__typename cursor phase text';
export const FEED = `subscription ($gameId: ID!, $after: Cursor) { notices(gameId: $gameId, after: $after) { ${NOTICE} } }`;

export interface Notice {
  __typename: string;
  cursor: string;
  phase: number;
  text: string;
}

const INPUTS: Record<string, string> = { startGame: 'GameCommand' };

/** Gives the game's id. */
export async function mutate(client: Client, name: string, input: object): Promise<string> {
  const type = INPUTS[name] ?? `${name[0]!.toUpperCase()}${name.slice(1)}Input`;
  const data = await client.request(`mutation ($input: ${type}!) { ${name}(input: $input) { gameId } }`, { input });
  return data[name].gameId;
}

export async function noticesOf(client: Client, gameId: string): Promise<Notice[]> {
  return (await client.request(`query ($gameId: ID!) { game(id: $gameId) { notices { ${NOTICE} } } }`, { gameId })).game
    .notices;
}
