import {
  CLOCK_SKEW_MS,
  type Command,
  correctedDeadline,
  decide,
  dueAt,
  evolveAll,
  type Game,
  type Ruleset,
  type TextId,
} from '#domain';
import { ERASED } from '#projections';
import {
  type Author,
  type Chapter,
  lockText,
  type OpenText,
  type Row,
  saltText,
  type StoredText,
  textIdOf,
  writeChapter,
} from '#record';
import { withDeadlines } from '../schedule.js';
import type { Ledger } from './ledger.js';

/** EventStoreDB takes 1 MiB in one append. The rules keep any one command under this. */
const MOST_BYTES = 950_000;
/** What a store keeps with each row, such as its type. */
const ROW_BYTES = 100;

/** The command must wait for the next batch. */
export class BatchIsFull extends Error {}

/** Commands decided one after another on top of a ledger, to be appended together or not at all. */
export class Batch {
  readonly chapters: Chapter[] = [];
  readonly rows: Row[] = [];
  readonly opened = new Map<TextId, OpenText>();
  bytes = 0;
  /** Whoever creates the game sets it first. */
  ruleset: Ruleset | undefined;
  /** When the command now being decided arrived. */
  private at = 0;
  /** The texts written for that command. */
  private written: Record<TextId, StoredText> | undefined;
  private state: Game | undefined;
  private evolved = 0;

  constructor(
    private readonly gameId: string,
    private readonly ledger: Ledger,
  ) {
    this.ruleset = ledger.ruleset;
    this.state = ledger.chronicle.exists ? ledger.chronicle.game : undefined;
  }

  /** Evolved on demand, since a batch's last command has no successor to need it. */
  get game(): Game | undefined {
    for (let next; (next = this.chapters[this.evolved]); this.evolved++) this.state = evolveAll(this.state, next);
    return this.state;
  }

  /** Sets the time for the commands that follow, and lets a deadline that has passed by then come first (T6). */
  arrive(at: number): void {
    const { game } = this;
    const last = game?.lastCommandAt ?? 0;
    // Nodes' clocks differ a little, and that must not turn a game's time back. A clock that was put right does.
    this.at = last > at && last - Date.now() <= CLOCK_SKEW_MS ? last : at;
    this.written = undefined;
    if (game && (this.at >= dueAt(game) || correctedDeadline(game, this.at))) {
      this.decide({ type: 'expire', by: { kind: 'clock' } });
    }
  }

  has(commandId: string): boolean {
    return this.ledger.commandIds.has(commandId) || this.chapters.some(({ command }) => command.id === commandId);
  }

  read(id: TextId): string {
    return this.ledger.texts.get(id) ?? this.opened.get(id)?.text ?? ERASED;
  }

  /** Keeps a text with the next command, even if the game has it, since the index reads only some commands. No author: it is nobody's to erase. */
  write(author: Author | null, text: string): TextId {
    const open = saltText(author, this.gameId, text);
    const id = textIdOf(open);
    this.opened.set(id, open);
    (this.written ??= {})[id] = author ? lockText(author, open) : open;
    return id;
  }

  /** Throws the `Refusal` that `decide` would, and changes nothing. */
  rehearse(command: Command): void {
    decide(this.ruleset as Ruleset, this.game, { command: withDeadlines(this.game, command, this.at), at: this.at });
  }

  decide(given: Command): void {
    const { at, written } = this;
    const command = withDeadlines(this.game, given, at);
    this.written = undefined;
    const events = decide(this.ruleset as Ruleset, this.game, { command, at });
    if (events.length === 0) return;
    const { chapter, rows } = writeChapter(
      this.chapters.at(-1)?.head ?? this.ledger.head,
      { command, at, events },
      written,
    );
    let { bytes } = this;
    for (const row of rows) bytes += row.data.length + row.metadata.length + ROW_BYTES;
    if (bytes > MOST_BYTES && this.bytes > 0) throw new BatchIsFull();
    this.bytes = bytes;
    this.chapters.push(chapter);
    this.rows.push(...rows);
  }
}
