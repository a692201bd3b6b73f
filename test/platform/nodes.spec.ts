import { Accounts } from '../../apps/api/src/identity/accounts.js';
import { OUR_CLUB, publish } from '../catalogue/kit.js';
import { Client, until } from '../kit/index.js';
import { openLobby, viewOf } from '../lists/kit.js';
import { StandIn } from '../store/stand-in/server.mjs';
import { NOTES, startProbe, type Probe } from './probe.js';
import { SUSPEND, as, refresh, whoIs } from './tokens.js';

let standIn: StandIn;
let here: Probe;
let there: Probe;
beforeAll(async () => {
  standIn = await StandIn.start();
  here = await startProbe({ env: { EVENTSTORE_URL: standIn.url } });
  there = await startProbe({ env: { EVENTSTORE_URL: standIn.url } });
});
afterAll(async () => {
  await Promise.all([here.close(), there.close()]);
  await standIn.stop();
});

const elsewhere = ({ token }: Client) => new Client(there.url, token);

test('a token from one node works on another at once', async () => {
  const ann = await here.signUp();
  expect(await whoIs(elsewhere(ann))).toBe(ann.id);
  for (let i = 0; i < 5; i++) expect(await whoIs(elsewhere(await refresh(ann)))).toBe(ann.id);
});

test('a ruleset that is published through both nodes at once is one, and is played on either', async () => {
  const ann = await here.signUp();
  const [ruleset, again] = await Promise.all([publish(ann, OUR_CLUB), publish(elsewhere(ann), OUR_CLUB)]);
  expect([again, await ann.request('{ myRulesets { id } }')]).toEqual([ruleset, { myRulesets: [{ id: ruleset }] }]);

  const gameId = await openLobby(ann, { ruleset: await publish(ann, `extends: '${ruleset}'\nname: Heir`) });
  expect(await viewOf(elsewhere(ann), gameId, 'rules { name }')).toEqual({ rules: { name: 'Heir' } });
});

test('revocation and suspension reach the other node’s subscriptions, and only the right ones', async () => {
  const [ann, ben] = [await here.signUp(), await here.signUp()];
  const socket = await elsewhere(ann).connect();
  const [revoked, suspended, kept] = [
    socket.run(NOTES),
    socket.run(NOTES, {}, as(ben)),
    socket.run(NOTES, {}, as(await refresh(ann))),
  ];
  await Promise.all([revoked, suspended, kept].map((run) => run.next()));
  await ann.request('mutation { revokeToken }');
  await here.admin.request(SUSPEND, { id: ben.id });
  expect([await revoked.outcome(), await suspended.outcome()]).toEqual(['UNAUTHENTICATED', 'FORBIDDEN']);
  expect([await whoIs(elsewhere(ann)), await whoIs(elsewhere(ben))]).toEqual(['UNAUTHENTICATED', 'FORBIDDEN']);
  there.publish('t', 'later');
  expect(await kept.next()).toEqual({ probe: { text: 'later' } });
});

test('the other node hears of an erasure, after which it has no key', async () => {
  const accounts = there.app.get(Accounts);
  const keysOnErasure = new Map<string, Promise<Buffer | undefined>>();
  accounts.onErased((id) => keysOnErasure.set(id, accounts.keyOf(id)));
  const ann = await here.signUp();
  expect(await accounts.keyOf(ann.id)).toEqual(await here.app.get(Accounts).keyOf(ann.id));
  await here.app.get(Accounts).erase(ann.id);
  await until(() => keysOnErasure.has(ann.id));
  expect(await keysOnErasure.get(ann.id)).toBeUndefined();
});
