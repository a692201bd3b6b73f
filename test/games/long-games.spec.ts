import { verifyLog } from '#record/verify';
import { Batch, BatchIsFull } from '../../apps/api/src/games/runtime/batch.js';
import { Games } from '../../apps/api/src/games/games.js';
import { LONG_GAME } from '../../apps/api/src/games/runtime/long-games.js';
import { codeOf, until } from '../kit/index.js';
import { noticeSubscription } from './documents.js';
import { bodiesIn, create, heard, liveGamesOf, Match, noticesOf, read, send, serverForAll } from './kit.js';

const server = serverForAll();

test('a long past comes in small batches that each end in a cursor, with no gap before what is said meanwhile', async () => {
  const match = await Match.dealt(server);
  const writer = await match.host.connect();
  const say = (from: number, count: number) =>
    Promise.all(Array.from({ length: count }, (_, i) => match.say(writer, `${from + i} `.padEnd(1000, 'x'))));
  await say(0, 600);
  const audit = 'query ($id: ID!) { audit(gameId: $id) { log steps { phase } } }';
  expect((await match.host.request(audit, { id: match.id })).audit.log).toBeNull();

  const reader = await match.seat(1).connect();
  const run = reader.run(noticeSubscription('cursor ... on Message { body }'), { id: match.id });
  await Promise.all([run.next(), say(600, 20)]);
  await reader.until(() => bodiesIn(heard(run)).length === 620);
  expect(Math.max(...reader.frames.map(({ length }) => length))).toBeLessThan(66_000);
  const all = await noticesOf(match.seat(1), match.id);
  expect(heard(run)).toEqual(all.map(({ cursor, body }) => ({ cursor, body })));

  // The audit that was read before goes on from where it stopped.
  await match.finish();
  const { log } = (await match.host.request(audit, { id: match.id })).audit;
  expect(verifyLog(log).decisions.filter(({ command }) => command.type === 'say')).toHaveLength(620);
});

test('a long game is loaded for play while an audit of a long game is under way', async () => {
  const match = await Match.dealt(server);
  const writer = await match.host.connect();
  for (let said = 0; said < LONG_GAME + 1500; said += 100)
    await Promise.all(Array.from({ length: 100 }, () => match.say(writer, 'Hello')));
  const audit = server.app.get(Games).pages(match.id)[Symbol.asyncIterator]();
  for (let events = 0; events < LONG_GAME + 600;) events += (await audit.next()).value.chapters.length;
  await until(() => (liveGamesOf(server).sweep(Infinity), !liveGamesOf(server).get(match.id).chronicle.exists));

  expect(await match.phase()).toBe(1);
  await audit.return!();
});

test('a bot whose turn does not fit in one batch still gets ready', async () => {
  const { decide } = Batch.prototype;
  let split = 0;
  const full = jest.spyOn(Batch.prototype, 'decide').mockImplementation(function (this: Batch, command) {
    const last = this.chapters.at(-1)?.command;
    if (command.type !== 'ready' || !last || JSON.stringify(last.by) !== JSON.stringify(command.by))
      return decide.call(this, command);
    split++;
    throw new BatchIsFull();
  });
  try {
    while (split === 0) {
      const host = await server.signUp();
      const gameId = await create(host, { moderated: true });
      await send(host, 'addBots', { gameId, count: 9 });
      await send(host, 'startGame', { gameId });
      expect(await until(async () => (await read(host, gameId, 'outcome')).outcome)).not.toBe('ABANDONED');
    }
  } finally {
    full.mockRestore();
  }
});

describe('a repeated command shows an unlisted lobby only as it was when the caller went', () => {
  const FIELDS = 'notices { ... on Message { body } }';

  test('for a player who was removed', async () => {
    const match = await Match.seated(server, { joinCode: 'sesame' });
    const hello = () => match.send(match.seat(5), 'say', { channel: 'PUBLIC', text: 'Before', commandId: 'c' }, FIELDS);
    await hello();
    await match.send(match.host, 'removeSeat', { seat: 5 });
    await match.say(match.host, 'After');
    expect([bodiesIn((await hello()).notices), await codeOf(noticesOf(match.seat(5), match.id))]).toEqual([
      ['Before'],
      'NOT_FOUND',
    ]);
  });

  test('for a host who made it, and left', async () => {
    const [ann, ben] = [await server.signUp(), await server.signUp()];
    const input = { ruleset: 'classic', joinCode: 'sesame', commandId: 'c' };
    const gameId = await create(ann, input);
    await send(ben, 'joinGame', { gameId, joinCode: 'sesame' });
    await send(ben, 'say', { gameId, channel: 'PUBLIC', text: 'Before' });
    await send(ann, 'leaveGame', { gameId, commandId: 'd' });
    await send(ben, 'say', { gameId, channel: 'PUBLIC', text: 'After' });
    const repeats = [
      await send(ann, 'createGame', input, FIELDS),
      await send(ann, 'leaveGame', { gameId, commandId: 'd' }, FIELDS),
    ];
    expect(repeats.map(({ notices }) => bodiesIn(notices))).toEqual([['Before'], ['Before']]);
  });
});
