import { type Decision, evolveAll, type Facts, type Game, isModerator, seatOf, type TextId } from '#domain';
import { cursorAt } from './cursors.js';
import { Memory } from './memory.js';
import type { Audience, Notice, Scene } from './notices.js';
import { Sight } from './sight.js';
import { inTellingOrder, selfChanges, type Teller, TELLERS, type Told } from './telling.js';
import { Veil } from './veil.js';

export function audienceOf(game: Game, account: string): Audience {
  return isModerator(game, account) ? 'moderator' : (seatOf(game, account)?.number ?? 'spectator');
}

/** One game's state, and what each viewer has been told of it. */
export class Chronicle {
  /** How many private notices have been told, to anybody. No viewer may learn it. */
  confidences = 0;
  private state: Game | undefined;
  private readonly published: Notice[] = [];
  private scene: Scene = { ruleset: '', names: [] };
  /** A viewer shares the spectator's memory until its first private notice. */
  private readonly memories = new Map<Audience, Memory>();
  /** For each ended phase, how many notices each viewer had just before the command that ended it. */
  private readonly phaseEnds: ReadonlyMap<Audience, number>[] = [];
  private readonly veil: Veil;

  constructor(private readonly read: (id: TextId) => string) {
    this.veil = new Veil(read);
  }

  get exists(): boolean {
    return this.state !== undefined;
  }

  get game(): Game {
    if (!this.state) throw new Error('The game has not been created');
    return this.state;
  }

  /** Takes in a command and its events; `seal` gives the seal after the last of them. Returns the public notices. */
  record(decision: Decision, seal: () => string): Notice[] {
    const { state: earlier, read } = this;
    const atOnce: Told[] = [];
    let outcome: Told[] | undefined;
    const game = evolveAll(earlier, decision, (event, after, before) => {
      if (event.type === 'PhaseEnded' || event.type === 'RolesDealt') outcome = [];
      if (event.type === 'PlayerLeft') this.veil.noteLeaving(before, event.seat);
      const tell = TELLERS[event.type] as Teller<keyof Facts>;
      (outcome ?? atOnce).push(...tell(event, { before, after, read, seal }));
    });
    this.state = game;
    if (earlier) (outcome ?? atOnce).push(...selfChanges(earlier, game));
    else this.memories.set('spectator', new Memory(game.header, this.published));

    const phase = earlier?.phase.index ?? 0;
    if (game.phase.index > phase) {
      this.phaseEnds.push(new Map([...this.memories].map(([audience, { count }]) => [audience, count])));
    }
    const earlierPublished = this.published.length;
    for (const told of outcome ? [...atOnce, ...inTellingOrder(outcome)] : atOnce) {
      this.deliver(told, told.tiding.type === 'PhaseBegan' ? game.phase.index : phase, decision.at, earlier ?? game);
    }
    if (game.ending) this.veil.lift();
    return this.published.slice(earlierPublished);
  }

  noticesOf(audience: Audience): readonly Notice[] {
    return this.memoryOf(audience).notices;
  }

  sightOf(audience: Audience): Sight {
    const memory = this.memoryOf(audience);
    return new Sight(this.game.header, audience, memory, memory.count);
  }

  /** What a viewer knew just before the command that ended `phase`; nothing if that phase has not ended. */
  sightAtEndOf(phase: number, audience: Audience): Sight | undefined {
    const counts = this.phaseEnds[phase];
    const count = counts?.get(audience) ?? counts?.get('spectator');
    return count === undefined ? undefined : new Sight(this.game.header, audience, this.memoryOf(audience), count);
  }

  private memoryOf(audience: Audience): Memory {
    const memory = this.memories.get(audience) ?? this.memories.get('spectator');
    if (!memory) throw new Error('The game has not been created');
    return memory;
  }

  private deliver({ to, tiding }: Told, phase: number, at: number, before: Game): void {
    const { header } = before;
    if (tiding.type === 'SeatsChanged') this.scene = { ruleset: header.ruleset, names: tiding.names };
    const noticeAt = (cursor: string): Notice => ({ cursor, phase, at, scene: this.scene, ...tiding });
    if (to === 'everybody') return void this.published.push(noticeAt(cursorAt(this.published.length + 1, 0)));

    for (const audience of to) {
      const memory = this.memories.get(audience) ?? new Memory(header, this.published);
      this.memories.set(audience, memory);
      const notice = memory.confide(noticeAt);
      if (notice.type === 'Message') this.veil.cover(notice, before);
      this.confidences += 1;
    }
  }
}
