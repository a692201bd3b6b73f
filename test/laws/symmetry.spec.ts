import { type Command, type Decision, type Game, isRunning, Refusal } from '#domain';
import { Dice } from '../kit/dice.js';
import { playOn, randomGame } from '../kit/random-games.js';
import { issuerOf, randomRoles, randomSettings } from '../kit/random-choices.js';
import { Table } from '../kit/table.js';
import { causeOf, law, MODERATOR, suppose, trial } from './kit.js';

const ending = (game: Game) => suppose(game, MODERATOR, { type: 'advancePhase' }).events;

law("T9: shuffling a night's orders changes nothing", 30, (ruleset, seed) => {
  const dice = new Dice(seed);
  let before: Game;
  randomGame(ruleset, seed, {
    moderated: true,
    after({ game }, { events }) {
      if (events.some(({ type }) => type === 'PhaseEnded') && before.phase.kind === 'NIGHT') {
        const given = { ...before, seats: before.seats.map((seat) => ({ ...seat, present: true })) };
        let shuffled: Game = { ...given, seats: given.seats.map((seat) => ({ ...seat, orders: [] })) };
        const orders = dice.shuffle(given.seats.flatMap((seat) => seat.orders.map((order) => ({ seat, order }))));
        // Twice over, since an order may need a `widow` that comes after it.
        for (const { seat, order } of [...orders, ...orders]) {
          const result = trial(shuffled, causeOf(shuffled, issuerOf(seat), { ...order, type: 'act' }));
          if (!(result instanceof Refusal)) shuffled = result.game;
        }
        expect(ending(shuffled)).toEqual(ending(given));
      }
      before = game;
    },
  });
});

/** The same command at a table where the player of seat n sits at `moved(n)`. */
function reseat(command: Command, moved: (seat: number) => number): Command {
  const by = command.by.kind === 'bot' ? { ...command.by, seat: moved(command.by.seat) } : command.by;
  const copy: Record<string, unknown> = { ...command, by };
  for (const field of ['seat', 'target', 'about'])
    if (typeof copy[field] === 'number') copy[field] = moved(copy[field]);
  if (command.type === 'act') copy.targets = command.targets.map(moved);
  if (command.type === 'act' && command.ability === 'all-in') {
    copy.roles = command.roles.reduce((roles, role, i) => roles.with(moved(i + 1) - 1, role), command.roles);
  }
  return copy as Command;
}

/** What has come of a command, by the players' names, with whatever was drawn left out. */
function outcome({ game, names }: Table, { events }: Decision) {
  const name = (seat: number) => names[seat - 1]!;
  const executorDrawn = events.some((event) => event.type === 'ExecutorChosen' && !event.appointed);
  const findings = events.flatMap((event) => {
    if (event.type !== 'Learned') return [];
    const found: Record<string, unknown> = { ...event.finding, to: name(event.seat), suspects: null };
    for (const field of ['seat', 'victim']) if (typeof found[field] === 'number') found[field] = name(found[field]);
    if (event.finding.type === 'GuisesLearned') found.guises = event.finding.guises.length;
    if (event.finding.type === 'Compared') found.seats = event.finding.seats.map(name).sort();
    if (event.finding.type === 'CardsCounted') found.counts = event.finding.counts.map((n, i) => n + names[i]!).sort();
    if (found.ability === 'watch' && executorDrawn) found.yes = null;
    return [JSON.stringify(found)];
  });
  const seats = game.seats.map(({ number, role, alive, health, location, counters, present }) =>
    [name(number), role, alive, health, location, counters.cards, counters.plans, present].join(),
  );
  const { phase, ending: end } = game;
  return {
    phase,
    seats: seats.sort(),
    findings: findings.sort(),
    end: end && [end.outcome, end.winners.map(name).sort()],
  };
}

law(
  'T9: shuffling the seats changes nothing, draws aside',
  40,
  (ruleset, seed) => {
    const dice = new Dice(seed);
    const names = randomRoles(dice, ruleset, dice.between(6, 14), true).map((role, i) => role + i);
    const settings = { ...randomSettings(dice, ruleset), tie: 'NOBODY' } as const;
    const [table, shuffled] = [
      Table.dealt(ruleset, names, settings),
      Table.dealt(ruleset, dice.shuffle(names), settings),
    ];
    const follow = (decision: Decision) => {
      const command = reseat(decision.command, (seat) => shuffled.names.indexOf(names[seat - 1]!) + 1);
      const repeated = shuffled.repeat({ command, at: decision.at });
      if (decision.events.length > 1) expect(outcome(shuffled, repeated)).toEqual(outcome(table, decision));
    };
    const maniac = ruleset === 'noir' && names.find((name) => name.startsWith('maniac'));
    const secondRole = dice.pick(['officer', 'criminalist', 'detective', 'policeman']);
    if (maniac) follow(table.act(maniac, 'double-life', [], { roles: [secondRole] }));
    playOn(table, seed, { after: (_, decision) => follow(decision) });
    // The Gallery's kill goes by seat number (G6).
  },
  ['noir', 'classic'],
);

law('T14: leaving, before or after acting, neither hastens a phase nor changes what it brings', 15, (ruleset, seed) => {
  const dice = new Dice(seed);
  const resolution = (game: Game) =>
    ending(game).filter(({ type }) => type !== 'PhaseBegan' && type !== 'GameEnded' && type !== 'PlayerLeft');
  randomGame(ruleset, seed, {
    moderated: true,
    after({ game }, { events }) {
      const event = events.at(-1)!;
      const acted = (event.type === 'OrderGiven' || event.type === 'BallotCast') && dice.chance(0.2);
      if (!isRunning(game.phase) || !(acted || event.type === 'PhaseBegan')) return;
      const leaver = acted ? game.seats[event.seat - 1]! : dice.pick(game.seats.filter(({ present }) => present));
      const left = suppose(game, issuerOf(leaver), { type: 'leaveGame' }).game;
      const awaited = game.seats.some((seat) => seat !== leaver && seat.alive && seat.present && !seat.ready);
      // The last human's leaving pauses a moderated game (H3).
      expect(left.phase.index).toBe(game.phase.index + (awaited || left.pause ? 0 : 1));
      if (awaited) expect(resolution(left)).toEqual(resolution(game));
    },
  });
});
