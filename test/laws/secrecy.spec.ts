import { type Command, dueAt, type Game, type Intent, Refusal } from '#domain';
import type { Snapshot } from '#projections';
import { Dice } from '../kit/dice.js';
import { randomGame } from '../kit/random-games.js';
import { issuerOf, randomRoles, unlessRefused } from '../kit/random-choices.js';
import { Table } from '../kit/table.js';
import { audiencesOf, BUILT_IN, causeOf, EVERY_RULESET, forGames, hosted, law, type Trial, trial } from './kit.js';
import { CHANNELS, probingOrders } from './probes.js';
import { entitlement, twinDeal, twinPhase, type TwinStep } from './twins.js';

const ATTEMPTS = 12;

/** All that a viewer can get from a game at one moment: its view, its moves, and the answer to each probe. */
function looks(game: Game, snapshot: Snapshot, probes: readonly Intent[]) {
  const answers = probes.map((intent) => {
    const result = trial(game, causeOf(game, issuerOf(game.seats[snapshot.seat! - 1]!), intent));
    return result instanceof Refusal ? [result.code, result.rule, result.message] : 'accepted';
  });
  return { view: snapshot.view, count: snapshot.noticeCount, moves: snapshot.moves(), answers };
}

/** Plays a random game, and a twin of it for as long as one can be found. Returns how many phases that was. */
function compareTwins(ruleset: string, seed: number): number {
  const dice = new Dice(seed);
  const roles = randomRoles(dice, ruleset, dice.between(6, 12), true);
  const viewer = dice.chance(0.1) ? null : dice.between(1, roles.length);
  const audience = viewer ?? 'spectator';
  const phases: Trial[][] = [];
  const snapshots = new Map<Trial, Snapshot>();
  let index = 0;
  randomGame(ruleset, seed, {
    ...hosted(seed),
    moderated: true,
    fixedDeal: true,
    roles,
    until: ({ game }) => game.ending !== null || game.phase.index > 8,
    after({ game, chronicle }, decision) {
      const step = { ...decision, game };
      (phases[index] ??= []).push(step);
      snapshots.set(step, chronicle.snapshotOf(audience));
      index = game.phase.index;
    },
  });

  const [[created, ...lobby], ...played] = phases as [Trial[], ...Trial[][]];
  let previous = lobby.at(-1)!;
  const dealing = (list: readonly string[]) => {
    const table = new Table(ruleset, 'moderator', { ...created!.command, roles: list });
    for (const step of lobby) table.repeat(step);
    return table;
  };
  // The deal itself may show the viewer a role that has been moved, as it shows the Innocent.
  const other = dealing(twinDeal(dice, previous.game, viewer));
  const alike =
    entitlement(other.game, viewer, other.decisions.at(-1)!.events) ===
    entitlement(previous.game, viewer, previous.events);
  const twin = alike ? other : dealing(roles);

  const compare = (original: Trial) => {
    const snapshot = snapshots.get(original)!;
    const probes: Intent[] = [
      ...probingOrders(dice, twin.ruleset, roles.length, snapshot.moves()),
      { type: 'say', channel: dice.pick(CHANNELS), text: 'words' },
      { type: 'say', channel: 'WHISPER', to: dice.between(1, roles.length), text: 'words' },
      { type: 'writeWill', text: 'words' },
      { type: 'vote', target: dice.between(1, roles.length) },
    ].slice(0, viewer === null ? 0 : undefined) as Intent[];
    expect(looks(twin.game, twin.chronicle.snapshotOf(audience), probes)).toEqual(
      looks(original.game, snapshot, probes),
    );
  };
  compare(previous);

  let twinned = 0;
  for (const phase of played) {
    let steps: TwinStep[] | undefined;
    for (let left = ATTEMPTS - 1; left >= 0 && !steps; left--) {
      steps = twinPhase(dice, viewer, { original: previous.game, twin: twin.game }, phase, (left / ATTEMPTS) ** 2);
    }
    if (!steps) break;
    for (const step of steps) {
      const told = twin.chronicle.noticesOf(audience).length;
      twin.repeat(step.twin);
      if (!step.original) expect(twin.chronicle.noticesOf(audience).slice(told)).toEqual([]);
    }
    previous = phase.at(-1)!;
    compare(previous);
    twinned++;
  }
  expect(twin.chronicle.noticesOf(audience)).toEqual(snapshots.get(previous)!.notices());
  return twinned;
}

test.each(EVERY_RULESET)('T16: twin games look the same to whoever may not tell them apart (%s)', (ruleset) => {
  const lengths: number[] = [];
  forGames(ruleset, 60, (id, seed) => void lengths.push(compareTwins(id, seed)));
  // Twins that parted at once would prove nothing.
  expect(lengths.filter((phases) => phases >= 3).length).toBeGreaterThan(lengths.length / 4);
});

law(
  'T11: the dead learn only what is public, their own chats and leaving, and what the Joker sends',
  30,
  (ruleset, seed) => {
    const { game, chronicle } = randomGame(ruleset, seed, hosted(seed));
    const isPublic = new Set(chronicle.noticesOf('spectator'));
    for (const { number, diedIn } of game.seats) {
      const news = chronicle
        .noticesOf(number)
        .filter((notice) => diedIn !== null && notice.phase > diedIn && !isPublic.has(notice))
        .filter((notice) => {
          if (notice.type === 'Message') return !['DEAD', 'JOKER', 'MODERATOR'].includes(notice.channel);
          if (notice.type === 'SeatsChanged') return notice.about.join() !== notice.names[number - 1];
          return notice.type === 'SelfChanged' ? notice.cards === notice.before?.cards : notice.type !== 'Named';
        });
      expect(news).toEqual([]);
    }
  },
  BUILT_IN,
);

law('H12: until an anonymous game ends, no notice or its text holds the name of a seat', 8, (ruleset, seed) => {
  const { game, chronicle, decisions } = randomGame(ruleset, seed, { hosting: true, settings: { anonymous: true } });
  const names = decisions
    .flatMap(({ events }) => events)
    .flatMap((event) =>
      event.type === 'PlayerJoined' || event.type === 'SeatHanded'
        ? [event.name]
        : event.type === 'BotsSeated'
          ? event.names
          : [],
    );
  const moderators = [game.host.account, ...game.formerModerators].filter(() => game.header.moderated);
  for (const audience of [...audiencesOf(game), 'dispatches'] as const) {
    const notices = chronicle.noticesOf(audience);
    const end = notices.findIndex((notice) => notice.type === 'SeatsChanged' && notice.change === 'UNMASKED');
    const strings = new Set(
      JSON.stringify(notices.slice(0, end).map(({ scene, ...notice }) => [notice, scene.names])).split('"'),
    );
    expect(names.filter((name) => strings.has(name) && !moderators.includes(name))).toEqual([]);
    expect(notices[end]).toMatchObject({ names: game.seats.map(({ name }) => name) });
  }
});

law(
  'H7: without a moderator too, nothing that the dead send tells the living anything, or moves the clock',
  10,
  (ruleset, seed) => {
    const dice = new Dice(seed);
    const twin: { table?: Table } = {};
    const original = randomGame(ruleset, seed, {
      hosting: true,
      moderated: false,
      until: ({ game }) => game.phase.index > 8,
      after({ game }, decision) {
        if (!twin.table)
          return void (twin.table = new Table(ruleset, 'host', decision.command as Command<'createGame'>));
        const { table } = twin;
        if (table.game.ending) return;
        for (const seat of table.game.seats.filter(({ alive, account }) => !alive && account && dice.chance(0.1))) {
          const by = issuerOf(seat);
          const [leave, join] = [{ type: 'leaveGame' }, { type: 'joinGame', name: seat.name, entropy: null }] as const;
          const tries: Intent[] = [
            { type: 'say', channel: 'DEAD', text: 'boo' },
            { type: 'takeHost' },
            { type: 'pause' },
            { type: 'resume' },
          ];
          table.now = decision.at - 1;
          for (const intent of seat.present ? [...tries, leave, join] : [join, ...tries, leave]) {
            unlessRefused(() => table.send(by, intent));
          }
        }
        table.repeat(decision);
        expect(dueAt(table.game)).toBe(dueAt(game));
      },
    });
    const untilTheEnd = ({ chronicle }: Table) =>
      chronicle.noticesOf('spectator').filter(({ phase }) => phase < original.game.phase.index);
    expect(untilTheEnd(twin.table!)).toEqual(untilTheEnd(original));
  },
);
