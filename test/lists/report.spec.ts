/* eslint-disable @typescript-eslint/no-explicit-any -- a result has whatever shape its query gives it */
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { rowsOf } from '../../apps/cli/src/report/rows.js';
import { gameOf } from '../definitions/kit.js';
import { CLI } from '../kit/child-server.js';
import { startTestServer } from '../kit/index.js';
import { freshFolder } from '../store/kit.js';
import { openLobby, send } from './kit.js';

test('lichina report writes the ended games of a running server, with players’ text as text', async () => {
  const server = await startTestServer();
  const names = ['Host', '=1+1', 'Ёжик, "в тумане"', 'Gone', 'Dora', 'Heir'];
  const [host, ...players] = await Promise.all(names.map((name) => server.signUp(name)));
  const [boss, doctor, priest, civilian, heir] = players;
  const roles = ['boss', 'doctor', 'priest', 'civilian'];
  const gameId = await openLobby(
    host!,
    { moderated: true, fixedDeal: true, roles, title: '@final' },
    players.slice(0, 4),
  );
  const play = (by: any, command: string, input = {}) => send(by, command, { gameId, ...input });
  await play(host, 'startGame');
  await play(doctor, 'act', { ability: 'heal', targets: [1] });
  await play(doctor, 'act', { ability: 'heal', targets: [2] });
  await play(boss, 'act', { ability: 'kill', targets: [4] });
  await play(boss, 'retract', { ability: 'kill' });
  await play(host, 'advancePhase');
  await play(civilian, 'vote', { target: 2 });
  await play(civilian, 'vote', { target: 1 });
  await play(boss, 'vote', { target: 4 });
  await play(boss, 'vote', { target: null });
  await play(doctor, 'vote', { nobody: true });
  await play(priest, 'vote', { target: 1 });
  await play(priest, 'leaveGame');
  await play(host, 'handSeat', { seat: 3, accountId: heir!.id });
  await play(host, 'advancePhase');
  await priest!.request('mutation { deleteAccount }');
  await play(host, 'leaveGame', { gameId: await openLobby(host!, { moderated: true }) });

  const folder = freshFolder();
  const env = { LICHINA_DATA_DIR: server.dataDir };
  const { stdout } = await promisify(execFile)(process.execPath, [CLI, 'report', folder], { env });
  await server.close();
  const linesOf = (table: string) =>
    readFileSync(join(folder, `${table}.csv`), 'utf8')
      .replaceAll(gameId, 'G')
      .replace(/20\d\d-\d\d-\d\d \d\d:\d\d:\d\d/g, 'T')
      .replace(/T,T,T,\d+/, 'T,T,T,S')
      .split('\r\n');

  expect(stdout).toBe(`Wrote 1 game to games.csv, seats.csv, ballots.csv and orders.csv in ${folder}.\n`);
  expect(linesOf('games')).toEqual([
    '\uFEFFgame,title,series,ruleset,moderated,arranged,seats,bots,created_utc,started_utc,ended_utc,seconds,phases,outcome',
    "G,'@final,,classic,true,true,4,0,T,T,T,S,2,WON",
    '',
  ]);
  expect(linesOf('seats')).toEqual([
    '\uFEFFgame,seat,account,name,bot,role,final_role,faction,won,left_game,replaced,died_in,died_of',
    `G,1,${boss!.id},'=1+1,false,boss,boss,MAFIA,false,false,false,2,execution`,
    `G,2,${doctor!.id},"Ёжик, ""в тумане""",false,doctor,doctor,TOWN,true,false,false,,`,
    `G,3,${heir!.id},Heir,false,priest,priest,TOWN,true,false,false,,`,
    `G,4,${civilian!.id},Dora,false,civilian,civilian,TOWN,true,false,false,,`,
    `G,3,${priest!.id},[erased],false,priest,priest,TOWN,false,true,true,,`,
    '',
  ]);
  expect(linesOf('ballots')).toEqual([
    '\uFEFFgame,phase,day,at_utc,seat,target,fate',
    ...[
      'G,2,1,T,4,2,replaced',
      'G,2,1,T,4,1,stood',
      'G,2,1,T,1,4,retracted',
      'G,2,1,T,2,,stood',
      'G,2,1,T,3,1,stood',
      '',
    ],
  ]);
  expect(linesOf('orders')).toEqual([
    '\uFEFFgame,phase,at_utc,seat,ability,via,targets,roles,text,fate',
    ...['G,1,T,2,heal,,1,,,replaced', 'G,1,T,2,heal,,2,,,stood', 'G,1,T,1,kill,,4,,,retracted', ''],
  ]);
});

test('an order that did nothing is reported as stopped or dropped', () => {
  const game = gameOf('gallery', 'goon godfather escort villager villager2');
  game.end('goon kill villager', 'godfather kill villager2', 'escort distract godfather');
  game.table.send('moderator', { type: 'endGame' });
  const { ruleset, decisions } = game.table;
  const { orders } = rowsOf({ ruleset, decisions, read: String });
  expect(orders.map(({ fate }) => fate)).toEqual(['dropped', 'stopped', 'stood']);
});
