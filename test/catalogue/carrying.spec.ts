import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile, rulesetOf } from '#domain';
import { readDefinition } from '#domain/format';
import { migrate, openStore } from '#event-store';
import { canonicalJson, definitionEvent, hashOfDefinition, link, storedDefinition } from '#record';
import { verifyLog } from '#record/verify';
import { cliIn } from '../kit/cli.js';
import { Client, codeOf, startTestServer } from '../kit/index.js';
import { recordOf } from '../kit/records.js';
import { Table } from '../kit/table.js';
import { gameIdOf, put, send, settled, viewOf } from '../lists/kit.js';
import { freshFolder } from '../store/kit.js';
import { logOf, OUR_CLUB, publish, rulesetOf as read } from './kit.js';

/** Classic as an earlier release might have had it: with a role that is gone today, and a Doctor who kills. */
const EARLIER = compile(
  readDefinition(`
    extends: classic
    roles: { poet: { name: Poet, team: town } }
    abilities: { heal: { do: { attack: target } } }
  `).definition!,
  'classic',
);
const { text, hash } = storedDefinition(EARLIER);
const [gameId, orphanId] = [gameIdOf('earlier'), gameIdOf('orphan')];
const [dataDir, files] = [freshFolder(), freshFolder()];
const lichina = cliIn(files, { LICHINA_DATA_DIR: dataDir });
const serve = (folder: string) => startTestServer({ env: { LICHINA_DATA_DIR: folder } });

let log: string;

/** Night 1, in which the Doctor has called on the Boss. */
function nightOf(ruleset: typeof EARLIER, id: string, moderator: string) {
  const roles = ['boss', 'doctor', 'poet', 'civilian'];
  const options = {
    gameId: id,
    now: Date.now(),
    moderated: true,
    fixedDeal: true,
    roles,
    settings: { nightSeconds: 0 },
  };
  const table = new Table(ruleset, moderator, options);
  for (const name of roles) table.send(name, { type: 'joinGame', name, entropy: null });
  table.send(moderator, { type: 'startGame' });
  table.act('doctor', 'heal', ['boss']);
  return recordOf(table.decisions);
}

test('a game outlives a change to its built-in definition, and a move to another store', async () => {
  const before = await serve(dataDir);
  const host = await before.signUp('Host');
  const club = await publish(host, OUR_CLUB);
  await before.close();
  const store = await openStore({ dataDir });
  await store.append(`definition-${hash}`, 0, [definitionEvent(text)]);
  await put(store, nightOf(EARLIER, gameId, host.id));
  await put(store, nightOf(compile({ ...EARLIER.definition, name: 'Lost' }, 'classic'), orphanId, host.id));
  await store.close();

  mkdirSync(files);
  const [backup, moved] = [freshFolder(), freshFolder()];
  expect((await lichina('backup', backup)).code).toBe(0);
  await migrate({ dataDir: backup }, { dataDir: moved }, () => {});

  const server = await serve(moved);
  try {
    const moderator = new Client(server.url, host.token);
    expect(
      await send(moderator, 'advancePhase', { gameId }, 'ruleset outcome winners rules { definitionHash }'),
    ).toEqual({
      ruleset: 'classic',
      outcome: 'WON',
      winners: [2, 3, 4],
      rules: { definitionHash: hash },
    });
    expect((await viewOf(moderator, gameId, 'notices { text }')).notices.at(-1).text).toContain('Poet');
    expect(await send(moderator, 'rematch', { gameId }, 'rules { definitionHash }')).toEqual({
      rules: { definitionHash: hash },
    });
    expect(await read(moderator, 'classic', 'definitionHash')).toEqual({
      definitionHash: storedDefinition(rulesetOf('classic')).hash,
    });
    expect(await read(moderator, club, 'definition')).toEqual({ definition: OUR_CLUB });

    await settled(server.admin);
    const { admin } = await server.admin.request('{ admin { roleStats(ruleset: "classic") { role won } } }');
    expect(admin.roleStats).toContainEqual({ role: 'poet', won: 1 });
    // Today's Classic must not stand in for a definition that is lost.
    expect(await codeOf(viewOf(moderator, orphanId, 'id'))).toBe('UNAVAILABLE');
    log = await logOf(moderator, gameId);
  } finally {
    await server.close();
  }
});

test("its log verifies with no server, and says that its rules are not today's", async () => {
  writeFileSync(join(files, 'game.jsonl'), log);
  const warning = `Rules: NOT the built-in classic of this version, though the log calls them so. Definition ${hash} `;
  const todays = storedDefinition(rulesetOf('classic')).hash;
  expect(
    await Promise.all([
      lichina('verify', 'game.jsonl', '--definition', hash),
      lichina('verify', 'game.jsonl', '--definition', todays),
      lichina('replay', 'game.jsonl'),
      lichina('rules', 'show', 'game.jsonl', '--log'),
    ]),
  ).toEqual([
    { code: 0, out: expect.stringContaining(warning), err: '' },
    { code: 1, out: '', err: `lichina: the log holds another definition than ${todays}\n` },
    { code: 0, out: expect.stringContaining('Poet'), err: expect.stringContaining(warning) },
    { code: 0, out: expect.stringContaining('Poet (poet)'), err: '' },
  ]);
});

describe("a log's definition cannot be", () => {
  /** With other fields on its first line, the header naming `named`, and the chain made whole again. */
  function forged(fields: object, named: string | undefined) {
    const [first, ...rest] = log
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    first.entry.header.definition = first.entry.cause.command.definition = named;
    let head = '';
    return [{ ...first, ...fields }, ...rest]
      .map((line) => JSON.stringify({ ...line, hash: (head = link(head, canonicalJson(line.entry))) }))
      .join('\n');
  }
  const swapped = (definition: string) => forged({ definition }, hashOfDefinition(definition));
  const gentle = text.replace('"do":{"attack":"target"}', '"do":{"protect":"target"}');

  test.each([
    [
      'changed',
      () => forged({ definition: gentle }, hash),
      'line 1: its definition is not the one that the game names',
    ],
    ['left out', () => forged({ definition: undefined }, hash), 'line 1: its definition is not the one'],
    ['passed off as format 1', () => forged({ format: 1 }, hash), 'line 1: a log of format 1 cannot hold this game'],
    ['left unnamed', () => forged({ definition: undefined }, undefined), 'line 1: a log of format 2 cannot hold'],
    ['swapped for one that plays otherwise', () => swapped(gentle), 'the outcome is not what the rules give'],
    ['faulty', () => swapped(text.replace('"team":"town"', '"team":"twon"')), 'line 1: its definition has a fault'],
    ["a pointer to today's", () => swapped('{"extends":"classic"}'), 'line 1: its definition has a fault'],
    ['read two ways', () => swapped(`{"name":"Other",${text.slice(1)}`), 'line 1: it has the key "name" twice'],
  ])('%s', (_, forge, fault) => expect(() => verifyLog(forge())).toThrow(fault));
});
