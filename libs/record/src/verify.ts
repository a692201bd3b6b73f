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
  type Ruleset,
  type TextId,
} from '#domain';
import { checkDefinition } from '#domain/format';
import { explain, phrase } from '#words';
import { canonicalJson, EMPTY_HEAD, link, sealOf } from './chain.js';
import { compileStored, hashOfDefinition, knownRules } from './definitions.js';
import { ensure, LineFault, LogFault } from './faults.js';
import { linesOf, parseLine } from './lines.js';
import { formatOf, LOG_FORMAT, type LogLine, newTextsOf } from './log.js';
import { type OpenText, textIdOf } from './texts.js';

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
}

const same = (a: unknown, b: unknown): boolean => canonicalJson([a]) === canonicalJson([b]);
const sizeOf = (fields: object): number => Object.keys(fields).length;

/** Makes every check that needs nothing but the log; nothing in a log can turn one off. Throws a `LogFault`. */
export function verifyLog(log: string): VerifiedLog {
  const lines = linesOf(log);
  const last = lines.at(-1)?.number;
  if (last === undefined) throw new LogFault(1, phrase('log.empty'));

  let verifier: Verifier | undefined;
  for (const { text, number } of lines) {
    try {
      const line = parseLine(text, number === last) as LogLine;
      ensure(typeof line?.entry?.type === 'string', phrase('log.notLine'));
      const { format, definition, ...rest } = line;
      if (verifier) verifier.take(line, number);
      else (verifier = new Verifier(creationIn(line))).take(rest, number);
    } catch (error) {
      // A line can be misshapen in ways that the rules never meet, and trip them.
      throw new LogFault(number, error instanceof LineFault ? error.reason : phrase('log.malformed'));
    }
  }
  if (!verifier?.result) throw new LogFault(last, phrase('log.cutAfterLine'));
  return verifier.result;
}

interface Creation {
  readonly created: GameEvent<'GameCreated'>;
  readonly ruleset: Ruleset;
}

function creationIn({ entry, format, definition }: LogLine): Creation {
  ensure(entry.type === 'GameCreated', phrase('log.noCreation'));
  ensure(typeof format === 'number' && Number.isInteger(format) && format > 0, phrase('log.noFormat'));
  ensure(format <= LOG_FORMAT, phrase('log.newerFormat', { format, known: LOG_FORMAT }));
  ensure(format === formatOf(entry.header), phrase('log.otherFormat', { format }));
  return { created: entry, ruleset: rulesOf(entry.header, definition) };
}

function rulesOf(header: Header, text: string | undefined): Ruleset {
  ensure(
    (text === undefined ? undefined : hashOfDefinition(text)) === header.definition,
    phrase('log.otherDefinition'),
  );
  const known = knownRules(header);
  if (known) return known;
  ensure(text, phrase('log.unknownRules'));
  const [fault] = checkDefinition(parseLine(text, false));
  if (fault) throw new LineFault(phrase('log.badDefinition', { path: fault.path, message: fault.message }));
  return compileStored(text, header.ruleset);
}

class Verifier {
  result: VerifiedLog | undefined;
  private head = EMPTY_HEAD;
  private readonly decisions: (Cause & { events: GameEvent[]; head: string })[] = [];
  private readonly texts = new Map<TextId, OpenText | null>();
  private readonly seals: Seal[] = [];
  private readonly entropies: (string | null)[] = [];
  private draws = 0;
  private game: Game | undefined;
  /** What the rules make of the present command, less what the log has shown so far. */
  private expected: GameEvent[] = [];

  constructor(private readonly creation: Creation) {}

  take(line: LogLine, number: number): void {
    const { created, ruleset } = this.creation;
    ensure(!this.result, phrase('log.afterEnd'));
    this.checkChain(line);
    const { cause, ...event } = line.entry;
    this.checkTexts(cause, line.texts);
    this.checkChance(event);
    if (cause !== undefined) this.decideAgain(cause);

    const decision = this.decisions.at(-1);
    ensure(decision, phrase('log.noCommand'));
    this.checkOutcome(event);
    decision.events.push(event);
    decision.head = this.head;
    if (event.type === 'PhaseBegan' || event.type === 'GameEnded') {
      this.seals.push({ seal: sealOf(created.setup.salt, this.head), line: number });
    }
    if (event.type !== 'GameEnded') return;
    this.checkNothingIsMissing();
    const { decisions, texts, seals, draws } = this;
    this.result = { header: created.header, ruleset, decisions, texts, seals, draws };
  }

  private checkChain({ entry, hash, texts: _texts, ...unknown }: LogLine): void {
    ensure(sizeOf(unknown) === 0, phrase('log.unknownField'));
    this.head = link(this.head, canonicalJson(entry));
    ensure(hash === this.head, phrase('log.brokenChain'));
  }

  private checkTexts(cause: Cause | undefined, texts: LogLine['texts']): void {
    const fresh = cause ? newTextsOf(cause.command, this.texts) : [];
    const named = fresh.length > 0 ? fresh.toSorted() : undefined;
    ensure(same(texts === undefined ? undefined : Object.keys(texts).sort(), named), phrase('log.otherTexts'));
    for (const id of fresh) {
      const open = texts?.[id] as OpenText | null;
      const isPlain = typeof open?.salt === 'string' && typeof open.text === 'string' && sizeOf(open) === 2;
      ensure(open === null || (isPlain && textIdOf(open) === id), phrase('log.changedText'));
      this.texts.set(id, open);
    }
  }

  /** Follows docs/fairness.md and not the rules, as an auditor's own program would. */
  private checkChance(event: GameEvent): void {
    const { header, setup } = this.creation.created;
    if (event.type === 'GameCreated') {
      ensure(header.commitment === commitmentOf(header.id, setup.salt, setup.seed), phrase('log.commitment'));
    }
    if (event.type === 'PlayerJoined') this.entropies.push(event.entropy);
    if (event.type === 'BotsSeated') this.entropies.push(...event.names.map(() => null));
    if (event.type === 'SeatVacated') this.entropies.splice(event.seat - 1, 1);
    if (event.type !== 'Drawn') return;
    const picks = draw(drawKey(setup.seed, this.entropies), event.label, event.candidates, event.picks.length);
    ensure(same(picks, event.picks), phrase('log.draw', { picks: JSON.stringify(picks) }));
    this.draws += 1;
  }

  private decideAgain(cause: Cause): void {
    const { command, at } = cause;
    ensure(command.type !== 'createGame' || command.ruleset === this.creation.ruleset.id, phrase('log.malformed'));
    ensure(Number.isInteger(at) && sizeOf(cause) === 2, phrase('log.malformed'));
    this.checkNothingIsMissing();
    try {
      this.expected = decide(this.creation.ruleset, this.game, cause);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new LineFault(phrase('log.refused', { rule: error.rule, why: explain(...error.why) }));
    }
    this.game = evolveAll(this.game, { command, at, events: this.expected });
    this.decisions.push({ command, at, events: [], head: this.head });
  }

  private checkOutcome(event: GameEvent): void {
    const expected = this.expected.shift();
    ensure(expected, phrase('log.extraEvent'));
    if (!same(expected, event)) throw new LineFault(phrase('log.otherEvent', { event: canonicalJson(expected) }));
  }

  private checkNothingIsMissing(): void {
    const [missing] = this.expected;
    if (missing) throw new LineFault(phrase('log.missingEvent', { event: canonicalJson(missing) }));
  }
}
