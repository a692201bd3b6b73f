import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { codeOf, type Socket, until } from '../kit/index.js';
import { noticeSubscription, VIEW, viewSubscription } from './documents.js';
import { heard, Match, noticesOf, read, liveGamesOf, serverForAll } from './kit.js';

const server = serverForAll();

const cursorsIn = (notices: { cursor: string }[]) => notices.map(({ cursor }) => cursor);
const whisper = (match: Match, by: Pick<Socket, 'request'>, text: string) => match.say(by, text, { channel: 'MAFIA' });

/** Night 1, with public and private notices mixed in the Boss's list. */
async function talkative() {
  const match = await Match.dealt(server);
  for (let i = 0; i < 4; i++) {
    await whisper(match, match.seat(1), `Secret ${i}`);
    if (i !== 1) await match.say(match.host, `Open ${i}`);
  }
  return match;
}

describe('cursors', () => {
  test('sort as strings in the order of their notices, and the view has the last', async () => {
    const match = await talkative();
    const cursors = cursorsIn(await noticesOf(match.seat(1), match.id));
    expect([...new Set(cursors)].sort()).toEqual(cursors);
    expect(await read(match.seat(1), match.id, 'cursor')).toEqual({ cursor: cursors.at(-1) });
  });

  test('page forwards and backwards at any size, and bound a range', async () => {
    const match = await talkative();
    const all = cursorsIn(await noticesOf(match.seat(1), match.id));
    const socket = await match.seat(1).connect();
    const query = `query ($id: ID!, $after: Cursor, $first: Int, $before: Cursor, $last: Int) {
      game(id: $id) { notices(after: $after, first: $first, before: $before, last: $last) { cursor } } }`;
    const page = async (bounds: object) =>
      cursorsIn((await socket.request(query, { id: match.id, ...bounds })).game.notices);

    for (const size of [1, 3, 100]) {
      const [forwards, backwards]: [string[], string[]] = [[], []];
      for (let got; (got = await page({ after: forwards.at(-1), first: size })).length > 0;) forwards.push(...got);
      for (let got; (got = await page({ before: backwards[0], last: size })).length > 0;) backwards.unshift(...got);
      expect([forwards, backwards]).toEqual([all, all]);
    }
    expect([
      await page({ after: all[2], before: all[6] }),
      await page({ after: all[6], before: all[2] }),
      await page({ first: 5, last: 2 }),
      await page({ first: 0 }),
      await page({ last: 0 }),
      await page({ after: ` ${all.at(-2)}\r\n` }),
    ]).toEqual([all.slice(3, 6), [], all.slice(3, 5), [], [], all.slice(-1)]);
    for (const bad of [{ first: -1 }, { last: -1 }, { after: 'soon' }, { before: '' }]) {
      expect(await codeOf(page(bad))).toBe('BAD_USER_INPUT');
    }
  });

  test('that are malformed, or ahead of the list, open no subscription', async () => {
    const match = await talkative();
    const socket = await match.seat(2).connect();
    for (const after of ['soon', '', '99999999', 7]) {
      expect(await socket.run(noticeSubscription(), { id: match.id, after }).outcome()).toBe('BAD_USER_INPUT');
    }
  });
});

test('a subscription from every cursor, opened while writes go on, brings exactly the rest', async () => {
  const match = await talkative();
  const { id } = match;
  const [reader, writer] = [await match.seat(1).connect(), await match.seat(1).connect()];
  const cursors = [undefined, ...cursorsIn(await noticesOf(reader, id))];
  let writing = true;
  const writes = [() => whisper(match, writer, 'Secret'), () => match.say(match.host, 'Open')].map(async (write) => {
    while (writing) await write();
  });

  const runs = [];
  for (const after of cursors) {
    runs.push(reader.run(noticeSubscription('cursor'), { id, after }));
    await runs.at(-1)!.next();
  }
  writing = false;
  await Promise.all(writes);
  const all = cursorsIn(await noticesOf(reader, id));
  expect(runs.map((run) => cursorsIn(heard(run)))).toEqual(cursors.map((_, i) => all.slice(i)));
});

test('a client that loses its socket after every notice, while writes go on, misses and repeats none', async () => {
  const match = await talkative();
  const writing = (async () => {
    for (let i = 0; i < 10; i++)
      await Promise.all([whisper(match, match.seat(1), 'Secret'), match.say(match.host, 'Open')]);
    await match.finish();
  })();
  const feed = [];
  while (feed.at(-1)?.__typename !== 'GameEnded') {
    const socket = await match.seat(1).connect();
    const { notices } = await socket.request(noticeSubscription(), { id: match.id, after: feed.at(-1)?.cursor });
    feed.push(notices[0]);
    socket.ws.terminate();
  }
  await writing;
  expect(feed).toEqual(await noticesOf(match.seat(1), match.id));
});

test('a command’s notices come in one batch, and the view with them equals a fresh read, for every kind of viewer', async () => {
  const match = await Match.seated(server);
  const { id } = match;
  const viewers = [
    ...[match.seat(1), match.seat(2), match.host, await server.signUp(), server.admin].map((by) => ({ by })),
    { by: match.host, seat: 2 },
  ];
  const followers = await Promise.all(
    viewers.map(async ({ by, ...seat }) => {
      const socket = await by.connect();
      const [notices, views] = [noticeSubscription(), viewSubscription(VIEW)].map((q) =>
        socket.run(q, { id, ...seat }),
      );
      await Promise.all([notices!.next(), views!.next()]);
      return { socket, seat, notices: notices!, views: views! };
    }),
  );
  const commands = [
    () => match.send(match.host, 'startGame'),
    () => match.send(match.seat(1), 'act', { ability: 'kill', targets: [5] }),
    () => match.send(match.seat(2), 'act', { ability: 'check', targets: [1] }),
    () => match.advance(),
    () => match.send(match.seat(2), 'claim', { role: 'commissioner' }),
    () => match.send(match.seat(2), 'vote', { target: 1 }),
    () => match.advance(),
  ];
  for (const command of commands) {
    const counts = followers.map(({ notices }) => notices.results.length);
    await command();
    for (const [i, { socket, seat, notices, views }] of followers.entries()) {
      const view = await read(socket, id, VIEW, seat);
      expect([views.results.at(-1).game, heard(notices)]).toEqual([view, await noticesOf(socket, id, seat)]);
      expect([0, 1]).toContain(notices.results.length - counts[i]!);
      expect(views.results).toHaveLength(notices.results.length);
    }
  }
  expect(followers.map(({ views }) => views.results.at(-1).game.outcome)).toEqual(viewers.map(() => 'WON'));
});

test('T16: what a viewer may not know, and what changes nothing, sends it no frame', async () => {
  const match = await Match.dealt(server);
  const socket = await match.seat(4).connect();
  await Promise.all([noticeSubscription(), viewSubscription(VIEW)].map((q) => socket.request(q, { id: match.id })));
  const frames = socket.frames.length;

  await match.send(match.seat(1), 'act', { ability: 'kill', targets: [4] });
  await whisper(match, match.seat(1), 'Secret');
  await match.send(match.seat(2), 'ready');
  await match.send(match.seat(4), 'ready', { ready: false, commandId: 'a' });
  await match.send(match.host, 'moderate', { seat: 4, ruling: 'REMOVE' });
  await read(server.admin, match.id, 'id', { seat: 4 });
  await socket.roundTrip();
  expect(socket.frames.slice(frames).filter((frame) => !frame.startsWith('{"id":"3"'))).toEqual([]);
});

test('a game’s listeners return to zero, with no further event, when sockets close as they subscribe', async () => {
  const match = await Match.dealt(server);
  const live = liveGamesOf(server).get(match.id);
  const sockets = await Promise.all(match.players.map((player) => player.connect()));
  await sockets[0]!.request(noticeSubscription(), { id: match.id });
  expect(live.watcherCount).toBe(1);
  for (const socket of sockets) {
    socket.run(viewSubscription('id'), { id: match.id });
    await socket.close();
  }
  await match.phase();
  await until(() => live.watcherCount === 0);
});

test('100,000 events that subscribers may not see add nothing to what those subscribers hold', async () => {
  setFlagsFromString('--expose-gc');
  const heap = () => (runInNewContext('gc')(), getHeapStatistics().used_heap_size);
  const match = await Match.dealt(server);
  const sockets = await Promise.all([3, 4, 5].map((seat) => match.seat(seat).connect()));
  const queries = Array.from({ length: 10 }, (_, i) => (i % 2 ? viewSubscription : noticeSubscription)('cursor'));
  const runs = sockets.flatMap((socket) => queries.map((query) => socket.run(query, { id: match.id })));
  await Promise.all(runs.map((run) => run.next()));

  // The game itself grows with its events, so the subscribers' share is what their leaving frees.
  const live = liveGamesOf(server).get(match.id);
  const by = { kind: 'account', account: match.seat(2).id } as const;
  for (let round = 0; round < 200; round++) {
    await live.submit((batch) => {
      for (let i = 0; i < 500; i++) batch.decide({ type: 'ready', by, ready: i % 2 === 0 });
    });
  }
  await match.say(match.host, 'Open');
  await Promise.all(sockets.map((socket) => socket.roundTrip()));
  expect([live.length > 100_000, runs.map(({ results }) => results.length)]).toEqual([true, runs.map(() => 2)]);

  const freed = [];
  for (const socket of sockets) {
    const [before, left] = [heap(), live.watcherCount - queries.length];
    await socket.close();
    await until(() => live.watcherCount === left);
    freed.push(before - heap());
  }
  // A pointer for each event and subscriber would be 8 MB a socket. Something else may be freed with any one of them.
  expect(Math.min(...freed)).toBeLessThan(4e6);
});
