import {
  abilityOf,
  channelsOf,
  type Game,
  type Intent,
  knowledgeOf,
  mayClaim,
  type Move,
  type OrderRequest,
  Refusal,
  voteOptions,
} from '#domain';
import { Dice } from '../kit/dice.js';
import { randomGame } from '../kit/random-games.js';
import { issuerOf, movesOf, randomOrder } from '../kit/random-choices.js';
import { account, rulesOf } from '../kit/table.js';
import { accepts, causeOf, hosted, law, trial } from './kit.js';
import { CHANNELS, probingOrders } from './probes.js';

const within = <T>(picks: readonly T[], { min, max, options }: { min: number; max: number; options: readonly T[] }) =>
  picks.length >= min && picks.length <= max && picks.every((pick) => options.includes(pick));

/** A move, read as the schema tells a client to read it. */
const fits = (order: OrderRequest, move: Move) =>
  order.ability === move.ability &&
  order.via === move.via &&
  within(order.targets, move.targets) &&
  (move.targets.repeats || new Set(order.targets).size === order.targets.length) &&
  within(order.roles, move.roles) &&
  move.text !== (order.text === null ? 'REQUIRED' : 'NONE') &&
  order.untracked.every((code) => move.untracked.includes(code));

const overlaps = (game: Game, seat: number, { ability, targets }: OrderRequest) =>
  game.seats[seat - 1]!.spent.some(
    (use) =>
      use.ability === ability &&
      use.phase > game.seats[seat - 1]!.toldIn &&
      use.targets.filter((target) => targets.includes(target)).length > abilityOf(rulesOf(game), ability).overlap,
  );

law('T8: act accepts exactly what moves offers, but for the overlap of N54', 20, (ruleset, seed) => {
  const dice = new Dice(seed);
  randomGame(ruleset, seed, {
    ...hosted(seed),
    after({ game, chronicle }, { events: [event] }) {
      if (game.seats.length === 0 || !dice.chance(0.3)) return;
      const seat = event?.type === 'OrderGiven' ? game.seats[event.seat - 1]! : dice.pick(game.seats);
      const snapshot = chronicle.snapshotOf(seat.number);
      const moves = snapshot.moves();
      const orders = probingOrders(dice, snapshot.ruleset, game.seats.length, moves);
      expect(orders.filter((order) => accepts(game, issuerOf(seat), order))).toEqual(
        orders.filter((order) => moves.some((move) => fits(order, move)) && !overlaps(game, seat.number, order)),
      );
    },
  });
});

law('T8: whatever else a seat gives or retracts, each of its orders stays on offer', 20, (ruleset, seed) => {
  const dice = new Dice(seed);
  randomGame(ruleset, seed, {
    ...hosted(seed),
    after({ game }, { events: [event] }) {
      // A note that was written before its seat was muted stands, though it could not be written now.
      if (event?.type !== 'OrderGiven' || game.seats[event.seat - 1]!.muted) return;
      const seat = game.seats[event.seat - 1]!;
      const intents: Intent[] = [
        ...dice.some(movesOf(game, seat), 3).map((move) => randomOrder(dice, move)),
        { type: 'retract', ...dice.pick(seat.orders) },
      ];
      const stranded = intents.flatMap((intent) => {
        const result = trial(game, causeOf(game, issuerOf(seat), intent));
        if (result instanceof Refusal) return [];
        const after = result.game.seats[event.seat - 1]!;
        const moves = movesOf(result.game, after);
        return after.orders.filter((order) => !moves.some((move) => fits(order, move)));
      });
      expect(stranded).toEqual([]);
    },
  });
});

law('T10 T13 T20 H6 H10 H11: vote, say and claim accept exactly what the view offers', 15, (ruleset, seed) => {
  const dice = new Dice(seed);
  randomGame(ruleset, seed, {
    ...hosted(seed),
    after({ game, chronicle }) {
      if (game.seats.length === 0 || !dice.chance(0.2)) return;
      const seat = dice.pick(game.seats);
      const by = issuerOf(seat);
      const snapshot = chronicle.snapshotOf(seat.number);
      const options = voteOptions(snapshot.knowledge!);
      const neighbour = game.seats.find((other) => other.alive && other !== seat)?.number;
      const targets = Array.from({ length: game.seats.length + 2 }, (_, i) => i);
      expect({
        votes: targets.filter((target) => accepts(game, by, { type: 'vote', target })),
        withdraws: accepts(game, by, { type: 'vote', target: null }),
        spares: accepts(game, by, { type: 'vote', target: null, nobody: true }),
        channels: CHANNELS.filter((channel) =>
          accepts(game, by, { type: 'say', channel, text: 'words', to: channel === 'WHISPER' ? neighbour : undefined }),
        ),
        claims: accepts(game, by, { type: 'claim', about: 1, role: snapshot.ruleset.roles[0]!.code, faction: null }),
      }).toEqual({
        votes: options,
        withdraws: options.length > 0,
        spares: options.length > 0,
        channels: channelsOf(snapshot.ruleset, snapshot.knowledge!),
        claims: mayClaim(snapshot.knowledge!),
      });
    },
  });
});

law('H9: the moderator can do for a seat, present or not, just what its player could', 10, (ruleset, seed) => {
  const dice = new Dice(seed);
  randomGame(ruleset, seed, {
    hosting: true,
    moderated: true,
    after({ game, chronicle }) {
      const seat = game.seats[dice.between(0, game.seats.length)];
      if (!seat?.account || !dice.chance(0.15)) return;
      const present = { ...game, seats: game.seats.with(seat.number - 1, { ...seat, present: true }) };
      const intents: Intent<'act' | 'vote' | 'ready'>[] = [
        ...probingOrders(dice, chronicle.ruleset, game.seats.length, movesOf(present, { ...seat, present: true })),
        { type: 'vote', target: dice.between(0, game.seats.length) },
        { type: 'ready', ready: false },
      ];
      expect(
        intents.filter((intent) => accepts(game, account(game.host.account), { ...intent, seat: seat.number })),
      ).toEqual(intents.filter((intent) => accepts(present, issuerOf(seat), intent)));
    },
  });
});

law('T16: what a seat knows from its view is what the rules take it to know', 15, (ruleset, seed) => {
  const dice = new Dice(seed);
  let phase = 0;
  randomGame(ruleset, seed, {
    ...hosted(seed),
    after({ game, chronicle }) {
      const seats = game.phase.index > phase ? game.seats : dice.some(game.seats, dice.chance(0.3) ? 1 : 0);
      phase = game.phase.index;
      for (const seat of seats) expect(chronicle.snapshotOf(seat.number).knowledge).toEqual(knowledgeOf(game, seat));
    },
  });
});
