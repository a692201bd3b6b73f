import {
  type Cause,
  commitmentOf,
  decide,
  type Decision,
  draw,
  drawKey,
  evolveAll,
  type Game,
  type GameEvent,
  type Header,
  Refusal,
  RULES_VERSION,
  type Ruleset,
  rulesetOf,
  type TextId,
} from '#domain';
import { canonicalJson, EMPTY_HEAD, link, sealOf } from './chain.js';
import { LOG_FORMAT, type LogLine, newTextsOf } from './log.js';
import { type OpenText, textIdOf } from './texts.js';

/** The first thing in a log that does not hold. Lines count from 1, blank ones too. */
export class LogFault extends Error {
  constructor(
    readonly line: number,
    readonly reason: string,
  ) {
    super(`line ${line}: ${reason}`);
  }
}

export interface Seal {
  readonly seal: string;
  /** It vouches for the log through this line. */
  readonly line: number;
}

export interface VerifiedLog {
  readonly header: Header;
  readonly ruleset: Ruleset;
  readonly decisions: readonly (Decision & { readonly head: string })[];
  /** Null: erased. */
  readonly texts: ReadonlyMap<TextId, OpenText | null>;
  readonly seals: readonly Seal[];
  readonly draws: number;
  /** False for a game of another rules version, whose outcomes are taken on trust. */
  readonly decidedAgain: boolean;
}

const CUT_OFF = 'the log is cut off';

const same = (a: unknown, b: unknown): boolean => canonicalJson([a]) === canonicalJson([b]);

/** Makes every check that needs nothing but the log. Throws a `LogFault`. */
export function verifyLog(log: string): VerifiedLog {
  const lines = log
    .split(/\r\n|\r|\n/)
    .map((text, i) => ({ text: text.trim(), number: i + 1 }))
    .filter(({ text }) => text !== '');
  const last = lines.at(-1)?.number;
  if (last === undefined) throw new LogFault(1, 'the log is empty');

  const verifier = new Verifier();
  for (const { text, number } of lines) {
    try {
      verifier.take(parse(text, number === last), number);
    } catch (error) {
      // A line can be misshapen in ways that the rules never meet, and trip them.
      throw new LogFault(number, error instanceof Unsound ? error.message : 'it is not a well-formed event');
    }
  }
  const { result } = verifier;
  if (!result) throw new LogFault(last, `${CUT_OFF} after this line: the game has not ended`);
  return result;
}

class Unsound extends Error {}

function ensure(holds: unknown, reason: string): asserts holds {
  if (!holds) throw new Unsound(reason);
}

function parse(text: string, isLast: boolean): LogLine {
  try {
    return JSON.parse(text) as LogLine;
  } catch {
    if (isLast && isUnfinished(text)) throw new Unsound(`${CUT_OFF} in the middle of this line`);
    throw new Unsound('it is not JSON, and a log has one JSON object a line');
  }
}

/** Whether it opens more objects than it closes, outside its strings. */
function isUnfinished(json: string): boolean {
  const bare = json.replace(/"(\\.|[^"\\])*"?/g, '');
  return json.startsWith('{') && bare.split('{').length > bare.split('}').length;
}

class Verifier {
  result: VerifiedLog | undefined;
  private created: GameEvent<'GameCreated'> | undefined;
  private head = EMPTY_HEAD;
  private readonly decisions: (Cause & { events: GameEvent[]; head: string })[] = [];
  private readonly texts = new Map<TextId, OpenText | null>();
  private readonly seals: Seal[] = [];
  private readonly entropies: (string | null)[] = [];
  private draws = 0;
  private game: Game | undefined;
  /** What the rules make of the present command, less what the log has shown so far. */
  private expected: GameEvent[] = [];

  take(line: LogLine, number: number): void {
    ensure(!this.result, 'it follows the end of the game');
    this.checkChain(line);
    const { cause, ...event } = line.entry;
    const created = (this.created ??= checkedCreation(event));
    const decidedAgain = created.header.rulesVersion === RULES_VERSION;
    this.checkTexts(cause, line.texts);
    this.checkChance(event, created.setup.seed);
    if (decidedAgain) this.checkOutcome(rulesetOf(created.header.ruleset), cause, event);

    if (cause) this.decisions.push({ ...cause, events: [], head: this.head });
    const decision = this.decisions.at(-1);
    ensure(decision, 'it has no command');
    decision.events.push(event);
    decision.head = this.head;
    if (event.type === 'PhaseBegan' || event.type === 'GameEnded') {
      this.seals.push({ seal: sealOf(created.setup.salt, this.head), line: number });
    }
    if (event.type !== 'GameEnded') return;
    const { decisions, texts, seals, draws } = this;
    this.result = {
      header: created.header,
      ruleset: rulesetOf(created.header.ruleset),
      decisions,
      texts,
      seals,
      draws,
      decidedAgain,
    };
  }

  private checkChain(line: LogLine): void {
    ensure(typeof line?.entry?.type === 'string', "it is not a line of a game's log");
    const { entry, format, hash, texts: _texts, ...unknown } = line;
    if (!this.created) {
      ensure(entry.type === 'GameCreated', 'the log does not begin with the creation of a game');
      ensure(Number.isInteger(format), 'it does not give the format of the log');
      ensure(
        format === LOG_FORMAT,
        `the log has format ${format}, and this version of Lichina reads format ${LOG_FORMAT}`,
      );
    }
    ensure(same(unknown, {}) && (format === undefined || !this.created), 'it has a field that the format has not');
    this.head = link(this.head, canonicalJson(entry));
    ensure(
      hash === this.head,
      'the hash chain is broken: this line was changed or moved, or the one before it is missing',
    );
  }

  private checkTexts(cause: Cause | undefined, texts: LogLine['texts']): void {
    const fresh = cause ? newTextsOf(cause.command, this.texts) : [];
    const brought = texts === undefined ? [] : Object.keys(texts);
    ensure(same(brought.sort(), fresh.sort()), 'its texts are not those that its command names');
    for (const id of fresh) {
      const open = texts?.[id] as OpenText | null;
      const sound = open === null || (textIdOf(open) === id && Object.keys(open).length === 2);
      ensure(sound, 'a name, message or note was changed');
      this.texts.set(id, open);
    }
  }

  /** Follows the seats by itself, so that it needs no rules and holds for any version of them. */
  private checkChance(event: GameEvent, seed: string): void {
    if (event.type === 'PlayerJoined') this.entropies.push(event.entropy);
    if (event.type === 'BotsSeated') this.entropies.push(...event.names.map(() => null));
    if (event.type === 'SeatVacated') this.entropies.splice(event.seat - 1, 1);
    if (event.type !== 'Drawn') return;
    const picks = draw(drawKey(seed, this.entropies), event.label, event.candidates, event.picks.length);
    ensure(same(picks, event.picks), `the draw does not follow from the seed, which gives ${JSON.stringify(picks)}`);
    this.draws += 1;
  }

  private checkOutcome(ruleset: Ruleset, cause: Cause | undefined, event: GameEvent): void {
    if (cause) {
      ensure(
        this.expected.length === 0,
        `a new command begins, but the rules give ${describe(this.expected[0])} first`,
      );
      this.expected = decideOrFail(ruleset, this.game, cause);
      this.game = evolveAll(this.game, { ...cause, events: this.expected });
    }
    const expected = this.expected.shift();
    if (!same(expected, event))
      throw new Unsound(`the outcome is not what the rules give, which is ${describe(expected)}`);
  }
}

const describe = (event: GameEvent | undefined): string => (event ? canonicalJson(event) : 'nothing more');

function checkedCreation(event: GameEvent): GameEvent<'GameCreated'> {
  const created = event as GameEvent<'GameCreated'>;
  const { header, setup } = created;
  ensure(
    header.commitment === commitmentOf(header.id, setup.salt, setup.seed),
    'the commitment is not that of the salt and the seed',
  );
  return created;
}

function decideOrFail(ruleset: Ruleset, game: Game | undefined, cause: Cause): GameEvent[] {
  try {
    return decide(ruleset, game, cause);
  } catch (error) {
    throw error instanceof Refusal
      ? new Unsound(`the rules refuse its command (${error.rule}): ${error.message}`)
      : error;
  }
}
