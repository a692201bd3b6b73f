import { type Bot, newShrewdBot, Schedule, simpleBot } from '#bots';
import {
  decide,
  dueAt,
  type Faction,
  type Game,
  type Intent,
  type Issuer,
  living,
  type Outcome,
  Refusal,
  roleOf,
  type Ruleset,
  seatAt,
  type Settings,
} from '#domain';
import { Chronicle } from '#projections';
import { seededRandom } from './random.js';

export const BOTS = { shrewd: newShrewdBot, simple: () => simpleBot } as const satisfies Record<string, () => Bot>;
export type BotKind = keyof typeof BOTS;

/** What every game of one series has in common. */
export interface Series {
  readonly seats: number;
  /** Null: the default list. */
  readonly roles: readonly string[] | null;
  readonly moderated: boolean;
  readonly settings: Partial<Settings>;
  /** `law` is also the Town. */
  readonly bots: Readonly<Record<'mafia' | 'law' | 'neutrals', BotKind>>;
  readonly seed: string;
}

export const SHREWD: Series['bots'] = { mafia: 'shrewd', law: 'shrewd', neutrals: 'shrewd' };

export interface Result {
  /** As dealt, in seat order. */
  readonly roles: readonly string[];
  readonly outcome: Outcome;
  readonly winners: readonly number[];
  /** Null if nobody won. A Neutral that only joins the winners does not count. */
  readonly faction: Faction | null;
  readonly nights: number;
}

const SIDES = { MAFIA: 'mafia', LAW: 'law', TOWN: 'law', NEUTRAL: 'neutrals' } as const;
const HOST: Issuer = { kind: 'account', account: 'host' };

/** One game in memory, under the server's own rules and projections. It depends on its series and number alone. */
export class SimulatedGame {
  readonly chronicle = new Chronicle(
    (id) => id,
    () => this.ruleset,
  );
  private readonly schedule: Schedule;
  private now = 0;

  /** Throws the `Refusal` that the server would give for such a game. */
  constructor(
    private readonly ruleset: Ruleset,
    series: Series,
    number: number,
  ) {
    const { seats, roles, moderated } = series;
    const seed = JSON.stringify([series.seed, seats, number]);
    this.schedule = new Schedule(
      () => true,
      ({ role }) => BOTS[series.bots[SIDES[this.factionOf(role)]]](),
      seededRandom(seed),
    );

    // The clock ends each phase, which is far less work than every seat getting ready.
    const { schedule, ...chosen } = series.settings;
    const settings = { ...chosen, nightSeconds: 1, daySeconds: 1 };
    const setup = { gameId: 'simulation', salt: '', seed, seedChosen: false, fixedDeal: false, joinCode: null };
    this.send(HOST, {
      type: 'createGame',
      ...setup,
      ruleset: ruleset.id,
      roles,
      moderated,
      settings,
      name: 'host',
      entropy: null,
    });
    this.send(HOST, { type: 'addBots', names: Array<string>(seats - this.game.seats.length).fill('bot') });
    this.send(HOST, { type: 'startGame' });
  }

  private get game(): Game {
    return this.chronicle.game;
  }

  /** `onPhase` sees the game as each night and day begins. */
  play(onPhase?: (chronicle: Chronicle) => void): Result {
    const roles = this.game.seats.map(({ role }) => role);
    while (!this.game.ending) {
      onPhase?.(this.chronicle);
      this.playPhase();
    }
    const { ending, seats, phase } = this.game;
    const factions = ending.winners.map((winner) => this.factionOf(seatAt(seats, winner).role));
    const faction = factions.find((won) => won !== 'NEUTRAL') ?? factions[0] ?? null;
    return { roles, outcome: ending.outcome, winners: ending.winners, faction, nights: Math.floor(phase.index / 2) };
  }

  private playPhase(): void {
    const { index, kind } = this.game.phase;
    for (let round; (round = this.schedule.nextRound(this.chronicle)).length > 0;) {
      for (const { seat, intents } of round) {
        const by: Issuer = seatAt(this.game.seats, seat).account === null ? { kind: 'bot', seat } : HOST;
        for (const intent of intents) if (intent.type !== 'ready') this.attempt(by, intent);
        if (this.game.phase.index !== index) return;
      }
    }
    // A seated host is no bot to the table, and a silent one would count as having left (T14).
    const host = living(this.game).find(({ account }) => account !== null);
    if (kind === 'DAY' && host && !host.heardFrom) this.send(HOST, { type: 'ready', ready: true });
    if (this.game.phase.index !== index) return;
    this.now = dueAt(this.game);
    this.send({ kind: 'clock' }, { type: 'expire' });
  }

  private factionOf(role: string): Faction {
    return roleOf(this.ruleset, role).faction;
  }

  private attempt(by: Issuer, intent: Intent): void {
    try {
      this.send(by, intent);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  private send(by: Issuer, intent: Intent): void {
    const { chronicle, now: at } = this;
    const command = { by, ...intent };
    const events = decide(this.ruleset, chronicle.exists ? chronicle.game : undefined, { command, at });
    if (events.length > 0) chronicle.record({ command, at, events }, () => '');
  }
}
