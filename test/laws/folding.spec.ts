import { mutation } from '../games/documents.js';
import { Dice } from '../kit/dice.js';
import { type Client, codeOf, type Socket, startTestServer, type TestServer } from '../kit/index.js';
import { RULESET_IDS } from '../kit/random-games.js';
import { randomOrder, randomRoles, randomSettings } from '../kit/random-choices.js';
import { fold, NOTICE, VIEW } from './folding.js';

const SEATS = 8;
const OFFERS = `channels phase { kind } me { voteOptions orders { ability via } moves { ability via text untracked
  targets { min max repeats options } roles { min max per options } } }`;

let server: TestServer;
let socket: Socket;
let people: Client[];

beforeAll(async () => {
  server = await startTestServer();
  people = await Promise.all(Array.from({ length: SEATS + 3 }, (_, i) => server.signUp(`Guest ${i}`)));
  socket = await people[0]!.connect();
});

afterAll(async () => {
  await socket.close();
  await server.close();
});

const as = ({ authorization }: Client) => ({ extensions: { authorization } });

async function send(who: Client, command: string, input: object) {
  return (await socket.request(mutation(command), { input }, as(who))).result.id as string;
}

const look = async (who: Client, id: string, fields: string) =>
  (await socket.request(`query ($id: ID!) { game(id: $id) { ${fields} } }`, { id }, as(who))).game;

/** Takes a first view and subscribes after it. Gives the check that the fold has kept up with the live view. */
async function watch(who: Client, id: string) {
  const view = await look(who, id, VIEW);
  const query = `subscription ($id: ID!, $after: Cursor) { notices(gameId: $id, after: $after) { ${NOTICE} } }`;
  const feed = socket.run(query, { id, after: view.cursor }, as(who));
  return async () => {
    const live = await look(who, id, VIEW);
    while (view.cursor < live.cursor) for (const notice of (await feed.next()).notices) fold(view, notice);
    expect(view).toEqual(live);
  };
}

async function takeTurn(dice: Dice, who: Client, gameId: string) {
  const { channels, me } = await look(who, gameId, OFFERS);
  if (me.moves.length > 0) {
    const { type, ...order } = randomOrder(dice, dice.pick(me.moves));
    // Retractions, and an informant's lists, may be refused.
    await codeOf(send(who, 'act', { gameId, ...order }));
    if (dice.chance(0.15)) await codeOf(send(who, 'retract', { gameId, ability: order.ability, via: order.via }));
  }
  if (me.voteOptions.length > 0) await send(who, 'vote', { gameId, target: dice.pick([null, ...me.voteOptions]) });
  if (me.voteOptions.length > 0 && dice.chance(0.3)) await send(who, 'vote', { gameId, nobody: true });
  if (dice.chance(0.2)) await codeOf(send(who, 'writeWill', { gameId, text: dice.pick([null, 'a will']) }));
  if (channels.length === 0 || !dice.chance(0.2)) return;
  const channel = dice.pick(channels);
  const to = channel === 'WHISPER' ? dice.between(1, SEATS) : null;
  await codeOf(send(who, 'say', { gameId, channel, to, text: 'words' }));
}

/** What a host may try in a phase. The rules refuse some of it, which changes no view either. */
async function officiate(dice: Dice, who: Client, gameId: string, checkAll: () => Promise<unknown>) {
  const seat = () => dice.between(1, SEATS);
  const commands: [string, object?][] = [
    ['setDeadline', { endsAt: new Date(Date.now() + 4_000_000).toISOString() }],
    ['pause'],
    ['mute', { seat: seat(), muted: dice.chance(0.7) }],
    ['ready', { seat: seat(), ready: false }],
    ['vote', { seat: seat(), target: seat() }],
    ['moderate', { seat: seat(), ruling: dice.pick(['SPARE', 'BLOCK']) }],
    ...Array.from({ length: 3 }, (): [string, object] => ['moderate', { seat: seat(), ruling: 'REVIVE' }]),
  ];
  await Promise.all(commands.map(([command, input]) => codeOf(send(who, command, { gameId, ...input }))));
  await checkAll();
  await codeOf(send(who, 'resume', { gameId }));
}

const TABLES = RULESET_IDS.flatMap((ruleset) => [true, false].map((moderated) => ({ ruleset, moderated })));

test.each([...TABLES, { ruleset: 'gallery', moderated: true }])(
  'a client that folds its notices onto its first view has the live view ($ruleset, moderated: $moderated)',
  async ({ ruleset, moderated }) => {
    const dice = new Dice(ruleset + moderated);
    const [host, spectator, visitor, ...guests] = people as [Client, Client, Client, ...Client[]];
    const players = moderated ? guests : [host, ...guests.slice(1)];
    const gameId = await send(host, 'createGame', {
      ruleset,
      moderated,
      seed: moderated ? 'folding' : null,
      roles: randomRoles(dice, ruleset, SEATS, moderated),
      settings: {
        ...randomSettings(dice, ruleset),
        nightSeconds: 3600,
        daySeconds: 0,
        maxNights: 3,
        wills: true,
        whispers: true,
        anonymous: !moderated,
      },
    });
    const checks = [await watch(host, gameId), await watch(spectator, gameId)];
    const checkAll = () => Promise.all(checks.map((check) => check()));

    await send(visitor, 'joinGame', { gameId });
    for (const player of players.filter((who) => who !== host)) {
      if (player === players.at(-1)) await send(visitor, 'leaveGame', { gameId });
      await send(player, 'joinGame', { gameId });
      checks.push(await watch(player, gameId));
    }
    await checkAll();
    await send(host, 'startGame', { gameId });

    for (let view; (view = await look(spectator, gameId, 'outcome seats { alive present }')).outcome === null;) {
      const living = players.filter((_, i) => view.seats[i].alive);
      for (const [i, { alive, present }] of view.seats.entries()) {
        if (alive && !present) await send(players[i]!, 'joinGame', { gameId });
      }
      for (const player of dice.shuffle(players)) await takeTurn(dice, player, gameId);
      await officiate(dice, host, gameId, checkAll);
      // The dead leave and come back unseen, but for themselves.
      for (const player of players.filter((who) => !living.includes(who))) {
        await codeOf(send(player, dice.pick(['leaveGame', 'joinGame']), { gameId }));
      }
      const [last, leaver, ...others] = dice.shuffle(living) as [Client, ...Client[]];
      for (const player of others) await send(player, 'ready', { gameId });
      if (leaver) await send(leaver, 'leaveGame', { gameId });
      checks.push(await watch(dice.pick(players), gameId));
      await checkAll();
      await send(last, 'ready', { gameId });
      if (leaver) await send(leaver, 'joinGame', { gameId });
      await checkAll();
    }
    if (moderated) await send(host, 'rematch', { gameId });
    await checkAll();
    expect((await look(spectator, gameId, 'rolesInPlay')).rolesInPlay).toHaveLength(SEATS);
  },
);
