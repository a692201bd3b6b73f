import { verifyLog } from '#record/verify';
import { codeOf } from '../kit/index.js';
import { noticeSubscription } from './documents.js';
import { bodiesIn, create, heard, Match, noticesOf, send, serverForAll } from './kit.js';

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
