import { fullHealth } from '../../table/deal.js';
import { type AbilityOf, type Deed, type Play, Resolution, type RoleOf, sourceOf } from '../../table/resolution.js';
import { type Role, roleOf, type RoleRule } from '../../table/ruleset.js';
import type { Game, Seat } from '../../table/state.js';
import { ascending, type Settings } from '../../table/vocabulary.js';

export type Stage =
  | 'block'
  | 'disguise'
  | 'bluff'
  | 'frame'
  | 'protection'
  | 'damage'
  | 'poison'
  | 'cards'
  | 'bust'
  | 'all-in'
  | 'deaths'
  | 'aftermath'
  | 'release'
  | 'sentences'
  | 'information'
  | 'croupier'
  | 'votes'
  | 'reprieve';

export type NoirAbility = AbilityOf<NoirResolution, Stage>;

export type NoirRole = RoleOf<NoirResolution, Stage> & {
  /** A victory of its own, which comes before any faction's (N72). */
  readonly wins?: (seat: Seat, game: Game) => boolean;
};

export const CARD_SLOT = 'card';

export const isCardPlay = ({ slot }: Play): boolean => slot === CARD_SLOT;
export const lawRole: RoleRule = { per: 'ORDER', allows: ({ faction }) => faction === 'LAW' };

export const guisesOf = ({ guises }: Settings, role: string): readonly string[] =>
  guises?.find((entry) => entry.role === role)?.guises ?? [];

type Inquiry = Deed & { readonly actor: number; readonly via?: string | null };

export class NoirResolution extends Resolution {
  /** Seats on which no sentence falls tonight. */
  readonly immune = new Set<number>();
  readonly threatened = new Set<number>();
  /** Whose traces are on each seat from tonight. */
  readonly traces = new Map<number, Set<number>>();
  private readonly appearances = new Map<number, string>();

  /** Judged on the true role (N7). */
  guess(play: Play, seat = play.target, role = play.role): boolean {
    const right = this.atStart(seat).role === role;
    this.draft.emit('GuessJudged', play.rule, { ...sourceOf(play), seat, role, right });
    return right;
  }

  /** A later stage's disguise covers an earlier one's (N7). */
  disguise(deed: Deed, seat: number, role: string): void {
    this.draft.emit('Disguised', deed.rule, { ...sourceOf(deed), seat, role });
    this.appearances.set(seat, role);
  }

  appearanceOf(seat: number): Role {
    return roleOf(this.draft.ruleset, this.appearances.get(seat) ?? this.atStart(seat).role);
  }

  leaveTraces(rule: string, actor: number, seats: readonly number[]): void {
    const others = ascending(new Set(seats)).filter((seat) => seat !== actor);
    if (others.length > 0) this.draft.emit('TracesLeft', rule, { actor, seats: others });
    for (const seat of others) this.traces.set(seat, (this.traces.get(seat) ?? new Set<number>()).add(actor));
  }

  /** Whether a seat gets the weaker results (N11, N63). */
  actsConfined(seat: number): boolean {
    const freed = this.plays.some(({ actor, ability }) => actor === seat && this.ability(ability).liftsConfinement);
    return this.atStart(seat).location !== 'FREE' && !freed;
  }

  isWounded({ health }: Seat): boolean {
    return health < fullHealth(this.start.header.settings);
  }

  showRole({ rule, actor, ability }: Inquiry, seat: number, role = this.appearanceOf(seat).code): void {
    this.tell(rule, actor, { type: 'RoleLearned', ability, seat, role });
  }

  showGuises(inquiry: Inquiry, seat: number, count: number, purpose = 'guises'): void {
    const { rule, actor, ability } = inquiry;
    const worn = guisesOf(this.start.header.settings, this.appearanceOf(seat).code);
    const guises = ascending(this.draft.draw({ ...inquiry, about: seat }, purpose, worn, count));
    this.tell(rule, actor, { type: 'GuisesLearned', ability, seat, guises });
  }

  /** Prison for the next `phases` phases; with none, for the rest of the game. */
  sentence(deed: Deed, seat: number, phases?: number): void {
    const until = phases === undefined ? null : this.start.phase.index + phases;
    if (this.immune.has(seat)) this.draft.emit('SentenceAverted', 'N31', { ...sourceOf(deed), seat });
    else if (this.seat(seat).alive) this.draft.emit('Sentenced', deed.rule, { ...sourceOf(deed), seat, until });
  }

  changeCards(deed: Deed, seat: number, change: number): void {
    if (change !== 0) this.draft.emit('CardsChanged', deed.rule, { ...sourceOf(deed), seat, change });
  }

  gainPlan({ rule, ability }: Deed, seat: number): void {
    this.draft.emit('PlanGained', rule, { seat, ability });
  }
}
