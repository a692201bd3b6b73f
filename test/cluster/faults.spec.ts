import { setMaxListeners } from 'node:events';
import { type Client, signUp } from '../kit/index.js';
import { Cluster, noticesOf } from './cluster.js';
import { insist, Player } from './players.js';
import { startProxy } from './proxy.mjs';

const GAMES = 8;
const SEATS = 5;
const ANSWERS_PER_CUT = 10;
const ANSWERS_PER_KILL = 16;

/** Strikes by the count of answered commands, so that a slow machine and a fast one see as many faults. */
class Saboteur {
  kills = 0;
  cuts = 0;
  /** Pending while a node is down. */
  restarting: Promise<void> | undefined;
  private answers = 0;

  constructor(private readonly cluster: Cluster) {}

  onAnswer = () => {
    const { store, nodes } = this.cluster;
    this.answers += 1;
    if (this.answers % ANSWERS_PER_CUT === 0) {
      if (this.cuts++ % 2) store.cutConnections();
      else store.cutReplies = 1;
    }
    if (this.answers % ANSWERS_PER_KILL === 0) {
      this.restarting ??= nodes[this.kills++ % 2]!.restart().then(() => (this.restarting = undefined));
    }
  };
}

async function takeTurn(player: Player, gameId: string) {
  const { phase, seats, me } = await player.view(gameId);
  if (!seats[me.seat - 1].alive) return undefined;
  const command = { gameId, phase: phase.index };
  if (phase.kind === 'DAY') {
    await player.send('say', { ...command, channel: 'PUBLIC', text: `Day ${phase.index}` });
    // Each votes for the next along, so that nobody is voted out and the game goes on.
    const target = me.voteOptions.find((seat: number) => seat > me.seat) ?? me.voteOptions[0];
    await player.send('vote', { ...command, target });
  } else if (me.moves.length > 0) {
    const [{ ability, targets }] = me.moves;
    await player.send('act', { ...command, ability, targets: targets.options.slice(0, targets.min) });
  }
  return () => player.send('ready', command);
}

async function play([host, ...guests]: [Player, ...Player[]], saboteur: Saboteur) {
  const players = [host, ...guests];
  const gameId = await host.send('createGame', {
    ruleset: 'classic',
    roles: ['boss', 'commissioner', 'civilian', 'civilian', 'civilian'],
    settings: { nightSeconds: 0, daySeconds: 0, maxNights: 3 },
  });
  await Promise.all(guests.map((guest) => guest.send('joinGame', { gameId })));

  const playing = async () => {
    await host.send('startGame', { gameId });
    let phases = 0;
    for (; (await host.view(gameId)).phase.kind !== 'OVER'; phases++) {
      // The phase begins with both nodes up, so that there is one to lose in the middle of it.
      await saboteur.restarting;
      const readiness = await Promise.all(players.map((player) => takeTurn(player, gameId)));
      await Promise.all(readiness.map((getReady) => getReady?.()));
    }
    return phases;
  };
  const [phases] = await Promise.all([playing(), ...players.map((player) => player.follow(gameId))]);
  return { gameId, players, phases };
}

const abort = new AbortController();
let cluster: Cluster;
let proxy: Awaited<ReturnType<typeof startProxy>>;

beforeAll(async () => {
  setMaxListeners(0, abort.signal);
  cluster = await Cluster.start();
  proxy = await startProxy(cluster.nodes.map(({ url }) => url));
});

afterAll(async () => {
  abort.abort();
  proxy.close();
  await cluster.stop();
});

it('loses and repeats nothing of 8 games, while nodes are killed and the store is cut off', async () => {
  const saboteur = new Saboteur(cluster);
  const clients = await Promise.all(Array.from({ length: SEATS }, (_, n) => signUp(proxy.url, `Player ${n}`)));
  const table = () => clients.map((client: Client) => new Player(client, abort.signal, saboteur.onAnswer));

  const games = await Promise.all(Array.from({ length: GAMES }, () => play(table() as [Player], saboteur)));
  await saboteur.restarting;

  for (const { gameId, players, phases } of games) {
    const [creation, ...commands] = cluster.commandsOf(gameId);
    expect(creation!.type).toBe('createGame');
    expect(commands.map(({ id }) => id).sort()).toEqual(players.flatMap(({ answered }) => answered).sort());

    for (const { client, feed } of players) {
      const final = await insist(() => noticesOf(client, gameId), abort.signal);
      const phasesOf = (type: string) => feed.filter(({ __typename }) => __typename === type).map(({ phase }) => phase);
      expect(feed).toEqual(final);
      expect(phasesOf('PhaseBegan').filter((phase) => phase <= phases)).toEqual(
        Array.from({ length: phases }, (_, n) => n + 1),
      );
      expect(phasesOf('GameEnded')).toHaveLength(1);
    }
  }
  expect(cluster.errors).toEqual([]);
  expect(saboteur.kills).toBeGreaterThanOrEqual(4);
  expect(saboteur.cuts).toBeGreaterThanOrEqual(30);
  expect(games.flatMap(({ players }) => players).filter(({ sockets }) => sockets > 1).length).toBeGreaterThan(GAMES);
});
