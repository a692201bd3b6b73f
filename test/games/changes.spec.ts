/* eslint-disable @typescript-eslint/no-explicit-any -- a result has whatever shape its query gives it */
import { randomOrder } from '#bots';
import { Dice } from '../kit/dice.js';
import { type Client, codeOf, type Run } from '../kit/index.js';
import { selectAll, schema } from './documents.js';
import { Match, read, serverForAll } from './kit.js';

const server = serverForAll();

const VIEW = selectAll(schema.getType('GameView')!, ['cursor', 'notices', 'dossiers']);
const CLAIM = 'about cursor text';
const DOSSIER = `${selectAll(schema.getType('Dossier')!, ['claims'])} claims { ${CLAIM} }`;
const CHANGES = `subscription ($id: ID!) { gameChanges(id: $id) {
  view { ${VIEW} } dossiers { ${DOSSIER} } ballots { seat choice nobody } claims { ${CLAIM} } } }`;

/** As the manual tells a client to. */
function held({ results }: Run) {
  let [view, dossiers]: any[] = [];
  for (const { gameChanges: change } of structuredClone(results)) {
    view = change.view ?? view;
    dossiers = change.dossiers ?? dossiers;
    for (const { seat, choice, nobody } of change.ballots) {
      const others = view.ballots.filter((ballot: any) => ballot.seat !== seat);
      view.ballots = [...others, ...(choice ? [{ seat, target: choice }] : [])].sort((a, b) => a.seat - b.seat);
      view.sparing = [...view.sparing.filter((other: number) => other !== seat), ...(nobody ? [seat] : [])].sort();
    }
    for (const claim of change.claims) dossiers[claim.about - 1].claims.push(claim);
  }
  return { ...view, dossiers };
}

async function follow(by: Client, id: string) {
  const socket = await by.connect();
  const run = socket.run(CHANGES, { id });
  await run.next();
  return { socket, run };
}

test.each([
  ['classic', ['boss', 'mafioso', 'commissioner', 'doctor', 'priest', 'civilian', 'civilian']],
  ['noir', ['boss', 'agent', 'officer', 'criminalist', 'detective', 'policeman', 'joker']],
])(
  'in %s, the changes add up to a fresh read after every command, for every kind of viewer',
  async (ruleset, roles) => {
    const settings = { nightSeconds: 0, daySeconds: 0, whispers: true, wills: true };
    const match = await Match.seated(server, { ruleset, roles, settings, seed: 'changes' });
    const viewers = [match.seat(1), match.seat(3), match.seat(7), match.host, await server.signUp()];
    const followers = await Promise.all(viewers.map((by) => follow(by, match.id)));
    const dice = new Dice(1);
    const accepted = new Set<string>();

    async function play(by: Client, command: string, input = {}) {
      if ((await codeOf(match.send(by, command, input))) !== 'OK') return;
      accepted.add(command);
      for (const { socket, run } of followers) {
        const fresh = await read(socket, match.id, `${VIEW} dossiers { ${DOSSIER} }`);
        expect([command, held(run)]).toEqual([command, fresh]);
      }
    }

    await play(match.host, 'startGame');
    for (let phase = 1; phase <= 3; phase++) {
      for (const seat of [1, 3, 7]) {
        const player = match.seat(seat);
        const { me, channels } = await read(player, match.id, VIEW);
        if (me.moves.length > 0)
          await play(player, 'act', {
            ...randomOrder(dice.pick(me.moves), () => dice.between(0, 999) / 1000),
            type: undefined,
          });
        await play(player, 'say', { channel: channels[0] ?? 'PUBLIC', text: 'Hello' });
        await play(player, 'claim', { about: 2, role: roles[seat - 1] });
        await play(player, 'vote', seat === 7 ? { nobody: true } : { target: me.voteOptions[0] });
      }
      await play(match.seat(1), 'vote');
      await play(match.seat(1), 'say', { channel: 'WHISPER', to: 3, text: 'Hush' });
      await play(match.seat(3), 'ready');
      await play(match.host, 'advancePhase');
    }
    expect([...accepted].sort()).toEqual(['act', 'advancePhase', 'claim', 'ready', 'say', 'startGame', 'vote']);
  },
);

test('talk sends nothing, a ballot and a claim only themselves, and readiness no dossiers', async () => {
  const match = await Match.dealt(server);
  await match.advance();
  const { socket, run } = await follow(match.seat(2), match.id);
  await match.say(match.seat(1), 'Hello');
  await match.send(match.seat(1), 'vote', { target: 3 });
  await match.send(match.seat(1), 'claim', { role: 'doctor' });
  await match.send(match.seat(1), 'ready');
  await socket.roundTrip();
  const nothing = { view: null, dossiers: null, ballots: [], claims: [] };
  expect(run.results.slice(1).map(({ gameChanges }) => gameChanges)).toEqual([
    { ...nothing, ballots: [{ seat: 1, choice: 3, nobody: false }] },
    { ...nothing, claims: [expect.objectContaining({ about: 1 })] },
    { ...nothing, view: expect.objectContaining({ waitingFor: [2, 3, 4, 5] }) },
  ]);
});

test('T16: what a viewer may not know sends it no change', async () => {
  const match = await Match.dealt(server);
  const { socket, run } = await follow(match.seat(4), match.id);
  await match.send(match.seat(1), 'act', { ability: 'kill', targets: [4] });
  await match.say(match.seat(1), 'Tonight', { channel: 'MAFIA' });
  await match.send(match.seat(2), 'ready');
  await match.send(match.host, 'moderate', { seat: 4, ruling: 'REMOVE' });
  await socket.roundTrip();
  expect(run.results).toHaveLength(1);
});
