import type { Intent } from '#domain';
import { type Options, Table } from '../kit/table.js';
import { classic, possible, refusalOf } from './kit.js';

const FIVE = ['boss', 'doctor', 'priest', 'civilian', 'civilian'];
const join = (table: Table, ...names: string[]) =>
  names.forEach((name) => table.send(name, { type: 'joinGame', name, entropy: null }));
const namesAt = (table: Table) => table.snapshot('spectator').view.seats.map(({ number, name }) => `${number} ${name}`);
const refused = (table: Table, by: string, intent: Intent) => refusalOf(() => table.send(by, intent));
const creation = (options: Options) => refusalOf(() => new Table('classic', 'Ann', options));

function lobby(options: Options = { roles: FIVE }) {
  const table = new Table('classic', 'Ann', options);
  join(table, 'Ben', 'Cy', 'Di', 'Ed');
  return table;
}

test('T1: a seated host has seat 1, sees no role but its own, and has no powers of a moderator', () => {
  const table = lobby();
  table.send('Ann', { type: 'startGame' });
  const { hostSeat, seats } = table.snapshot('Ann').view;
  expect([hostSeat, seats.map(({ role }) => role)]).toEqual([1, [null, null, null, null, null]]);
  expect(refused(table, 'Ann', { type: 'advancePhase' })).toBe('FORBIDDEN T1: Only a moderator can do that.');
});

test("T1: the moderator takes no seat, and its own view has every role and the gang's ballots but no order or chat", () => {
  const game = classic('boss mafioso doctor priest civilian');
  expect(game.refusal('moderator returns')).toBe('T1: A moderator takes no seat.');
  expect(game.deal().moderator).toEqual(['RolesShown boss,mafioso,doctor,priest,civilian']);
  const news = game.play('doctor heal boss', 'boss says MAFIA', 'boss ready', 'boss kill priest');
  expect(news.moderator).toEqual(['BallotCast @boss @priest']);
});

test('T2: seats close up after a departure or a removal, and only the one who left may come back', () => {
  const table = lobby({});
  table.send('Ben', { type: 'leaveGame' });
  table.send('Ann', { type: 'removeSeat', seat: 3 });
  join(table, 'Ben');
  expect(namesAt(table)).toEqual(['1 Ann', '2 Cy', '3 Ed', '4 Ben']);
  expect(refusalOf(() => join(table, 'Di'))).toBe('T2: The host has removed you from this lobby.');
  expect(refused(table, 'Cy', { type: 'removeSeat', seat: 3 })).toBe('FORBIDDEN T1: Only the host can do that.');
  expect(refused(table, 'Ann', { type: 'removeSeat', seat: 0 })).toBe('T2: There is no seat 0.');
});

test('T2: joining twice takes one seat, and a join code makes a game unlisted', () => {
  const table = lobby({ joinCode: { salt: 'salt', hash: 'hash' } });
  expect(table.send('Ben', { type: 'joinGame', name: 'Benjamin', entropy: null }).events).toEqual([]);
  expect([table.game.header.listed, lobby().game.header.listed]).toEqual([false, true]);
});

test('T2: a bot cannot speak for a seat that a person holds', () => {
  const attempt = () => lobby().send({ kind: 'bot', seat: 2 }, { type: 'leaveGame' });
  expect(refusalOf(attempt)).toBe('FORBIDDEN T2: You have no seat in this game.');
});

test('T3: a list fixes the number of seats', () => {
  const table = new Table('classic', 'Ann', { roles: FIVE });
  join(table, 'Ben', 'Cy');
  expect(refused(table, 'Ann', { type: 'startGame' })).toBe('T3: The game needs 5 seats taken, and has 3.');
  expect(refused(table, 'Ann', { type: 'addBots', names: ['a', 'b', 'c'] })).toBe('T3: The table has room for 2 more.');
  table.send('Ann', { type: 'addBots', names: ['a', 'b'] });
  expect(refusalOf(() => join(table, 'Di'))).toBe('T3: The table is full.');
});

test('T3: without a moderator there are two more seats than twice the Mafia', () => {
  const roles = ['boss', 'lawyer', 'doctor', 'priest', 'maniac'];
  expect(creation({ roles })).toBe(
    'BAD_USER_INPUT T3: Without a moderator, a list with so many of the Mafia needs at least 6 seats.',
  );
  expect([creation({ roles, moderated: true }), creation({ roles: [...roles, 'thief'] })]).toEqual([
    'accepted',
    'accepted',
  ]);
});

test('T3: a foreign setting and a setting out of range are refused by name', () => {
  expect([
    creation({ settings: { health: 2 } }),
    creation({ settings: { maxNights: 0 } }),
    creation({ settings: { nightSeconds: -1 } }),
  ]).toEqual([
    'BAD_USER_INPUT T3: These rules have no setting “Health”.',
    'BAD_USER_INPUT T12: “Nights at most” takes a whole number from 1 to 100, not 0.',
    'BAD_USER_INPUT H1: “Night, seconds” takes a whole number from 0 to 1209600, not -1.',
  ]);
});

test('T4: only a moderator arranges a game, and everybody sees that it is arranged', () => {
  const notYours = 'BAD_USER_INPUT T4: Only a moderator may fix the deal or choose the seed.';
  expect([creation({ roles: FIVE, fixedDeal: true }), creation({ seedChosen: true })]).toEqual([notYours, notYours]);
  expect(creation({ moderated: true, fixedDeal: true })).toBe('BAD_USER_INPUT T4: A fixed deal needs a list of roles.');
  const arranged = (options: Options) =>
    new Table('classic', 'Ann', { moderated: true, ...options }).snapshot('spectator').header.arranged;
  expect([{}, { seedChosen: true }, { roles: FIVE, fixedDeal: true }].map(arranged)).toEqual([false, true, true]);
});

test('T4: the deal can give any role to any seat, happens once, and all that it tells carries phase 0', () => {
  const dealt = (seed: string) => {
    const table = lobby({ roles: FIVE, seed });
    table.send('Ann', { type: 'startGame' });
    return table;
  };
  expect(possible((seed) => dealt(seed).snapshot('Ann').view.self?.role)).toEqual([
    'boss',
    'civilian',
    'doctor',
    'priest',
  ]);
  const table = dealt('seed');
  const told = table.snapshot('Ann').notices(6);
  expect(told.map(({ type, phase }) => `${type} ${phase}`)).toEqual([
    'RolesAnnounced 0',
    'SelfChanged 0',
    'PhaseBegan 1',
  ]);
  expect(refused(table, 'Ann', { type: 'startGame' })).toBe('T4: The game has begun.');
});

test('T8 T13: in the lobby a seat can chat, under its name and no number, and do nothing else', () => {
  const table = lobby();
  table.send('Cy', { type: 'say', channel: 'PUBLIC', text: 'hello' });
  expect(table.snapshot('spectator').notices().at(-1)).toMatchObject({ sender: null, senderName: 'Cy', body: 'hello' });
  expect(refused(table, 'Cy', { type: 'ready', ready: true })).toBe('T4: The game has not begun.');
});

test('T14: the host passes over bots and the absent, and comes to the first who returns if nobody was there', () => {
  const table = new Table('classic', 'Ann', { roles: FIVE });
  table.send('Ann', { type: 'addBots', names: ['Bot', 'Bot 2'] });
  join(table, 'Di', 'Ed');
  table.send('Ann', { type: 'startGame' });
  const hostAfter = (name: string, type: 'leaveGame' | 'joinGame') => {
    table.send(name, { type, name, entropy: null });
    return table.snapshot('spectator').view.hostName;
  };
  expect([
    hostAfter('Di', 'leaveGame'),
    hostAfter('Ann', 'leaveGame'),
    hostAfter('Ed', 'leaveGame'),
    hostAfter('Di', 'joinGame'),
    hostAfter('Ann', 'joinGame'),
  ]).toEqual(['Ann', 'Ed', 'Ed', 'Di', 'Di']);
});

test('T14: a lobby is abandoned with its last human, with its moderator, or after a day without a command', () => {
  const [lonely, moderated, stale] = [new Table('classic', 'Ann'), lobby({ moderated: true }), lobby()];
  lonely.send('Ann', { type: 'addBots', names: ['Bot'] });
  lonely.send('Ann', { type: 'leaveGame' });
  moderated.send('Ann', { type: 'leaveGame' });
  stale.now += 24 * 3_600_000 - 1;
  expect(stale.send({ kind: 'clock' }, { type: 'expire' }).events).toEqual([]);
  stale.now++;
  stale.send({ kind: 'clock' }, { type: 'expire' });
  for (const table of [lonely, moderated, stale]) {
    const { phase, ending } = table.snapshot('spectator').view;
    expect([phase.kind, phase.index, ending?.outcome, ending?.winners]).toEqual(['OVER', 1, 'ABANDONED', []]);
  }
});

test('T14: a seated host hands a seat to a bot only', () => {
  const table = lobby();
  table.send('Ann', { type: 'startGame' });
  table.send('Ben', { type: 'leaveGame' });
  const hand = (account: string | null) => refused(table, 'Ann', { type: 'handSeat', seat: 2, account, name: 'Heir' });
  expect([hand('Zoe'), hand(null)]).toEqual([
    'FORBIDDEN T14: Only a moderator can hand a seat to an account.',
    'accepted',
  ]);
  expect(table.snapshot('spectator').view.seats[1]).toMatchObject({ name: 'Heir', bot: true, present: true });
});
