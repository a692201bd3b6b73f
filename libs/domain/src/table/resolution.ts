import type { Draft } from './draft.js';
import type { Source } from './events.js';
import type { Finding } from './findings.js';
import { type Ability, type Role, roleOf } from './ruleset.js';
import { type Game, living, type Mark, markOn, type Seat } from './state.js';
import { type Faction, type Order, seatAt } from './vocabulary.js';

/** What brings an effect about, and under which rule. */
export interface Deed extends Source {
  readonly rule: string;
}

/** An order being carried out. */
export interface Play extends Order, Deed {
  readonly actor: number;
  /** The first of `targets`; the actor, for an ability that takes none. */
  readonly target: number;
  /** The first of `roles`; empty if it names none. */
  readonly role: string;
}

export type Hooks<R, Stage extends string, Subject> = {
  readonly [stage in Stage]?: (resolution: R, subject: Subject) => void;
};

export interface Bearer extends Deed {
  readonly seat: number;
}

export type AbilityOf<R, Stage extends string> = Ability<Hooks<R, Stage, Play>, Hooks<R, Stage, Bearer>>;
export type RoleOf<R, Stage extends string> = Role<AbilityOf<R, Stage>, Hooks<R, Stage, Seat>>;

/** A stage runs the orders' effects, then the marks', then the roles' passives, and last its own step. */
export type Stages<R, Stage extends string> = readonly (readonly [name: Stage, step?: (resolution: R) => void])[];

export const playOf = (actor: number, order: Order, { rule }: Ability): Play => ({
  ...order,
  actor,
  rule,
  target: order.targets[0] ?? actor,
  role: order.roles[0] ?? '',
});

export const sourceOf = ({ actor, ability }: Source): Source => ({ actor, ability });

export const orderOf = ({ ability, via, slot, targets, roles, text, untracked }: Order): Order => ({
  ability,
  via,
  slot,
  targets,
  roles,
  text,
  untracked,
});

/** The end of one phase: the effects that every ruleset shares, and what has happened so far. */
export class Resolution {
  /** The game as the phase began, with the orders given in it. */
  readonly start: Game;
  /** The orders that have not been stopped, by seat and slot. */
  plays: readonly Play[];
  readonly votes = new Map<number, number>();
  leader: number | null = null;
  spared = false;
  /** Who dies when the deaths come, and why. */
  readonly doomed = new Map<number, Deed[]>();
  private readonly shields = new Map<number, Deed>();
  private readonly wounds = new Map<number, Deed[]>();

  constructor(
    readonly draft: Draft,
    readonly abilities: ReadonlyMap<string, Ability>,
  ) {
    this.start = draft.game;
    this.plays = this.start.seats.flatMap(({ number, orders }) =>
      orders.map((order) => playOf(number, order, this.ability(order.ability))),
    );
  }

  ability(code: string): Ability {
    const ability = this.abilities.get(code);
    if (!ability) throw new RangeError(`There is no ability ${code}`);
    return ability;
  }

  /** A seat as it is now. */
  seat(number: number): Seat {
    return this.draft.seat(number);
  }

  atStart(number: number): Seat {
    return seatAt(this.start.seats, number);
  }

  factionOf(number: number): Faction {
    return this.draft.roleOf(this.atStart(number)).faction;
  }

  playsOf(ability: string): Play[] {
    return this.plays.filter((play) => play.ability === ability);
  }

  spend(): void {
    for (const play of this.plays)
      this.draft.emit('AbilityUsed', play.rule, { seat: play.actor, order: orderOf(play) });
  }

  cancel(stopped: (play: Play) => boolean): void {
    for (const play of this.plays.filter(stopped)) {
      this.draft.emit('OrderStopped', play.rule, { seat: play.actor, order: orderOf(play) });
    }
    this.plays = this.plays.filter((play) => !stopped(play));
  }

  tell(rule: string, seat: number, finding: Finding): void {
    this.draft.emit('Learned', rule, { seat, finding });
  }

  /** Marks a seat for the next `phases` phases; with none, until the mark is lifted. */
  mark(deed: Deed, seat: number, phases?: number): void {
    const until = phases === undefined ? null : this.start.phase.index + phases;
    this.draft.emit('Marked', deed.rule, { ...sourceOf(deed), seat, until });
  }

  unmark(rule: string, seat: number, ability: string): void {
    if (markOn(this.seat(seat), ability)) this.draft.emit('MarkLifted', rule, { seat, ability });
  }

  protect(deed: Deed, seat: number): void {
    this.draft.emit('Protected', deed.rule, { ...sourceOf(deed), seat });
    if (!this.shields.has(seat)) this.shields.set(seat, deed);
  }

  /** Damage that protection stops. */
  attack(deed: Deed, seat: number, amount: number): void {
    const shield = this.shields.get(seat);
    if (shield) this.stopAttack(deed, seat, shield);
    else this.damage(deed, seat, amount);
  }

  stopAttack(deed: Deed, seat: number, by: Deed): void {
    this.draft.emit('AttackStopped', by.rule, { ...sourceOf(deed), seat, stoppedBy: by.ability });
  }

  damage(deed: Deed, seat: number, amount: number): void {
    this.draft.emit('Damaged', deed.rule, { ...sourceOf(deed), seat, amount });
    this.wounds.set(seat, [...this.woundsOf(seat), deed]);
  }

  woundsOf(seat: number): readonly Deed[] {
    return this.wounds.get(seat) ?? [];
  }

  /** A death that nothing prevents. */
  doom(deed: Deed, seat: number): void {
    this.doomed.set(seat, [...(this.doomed.get(seat) ?? []), deed]);
  }

  diedNow(seat: number): boolean {
    return this.seat(seat).diedIn === this.start.phase.index;
  }

  adjustVotes(deed: Deed, seat: number, change: number): void {
    this.draft.emit('VotesAdjusted', deed.rule, { ...sourceOf(deed), seat, change });
    this.votes.set(seat, (this.votes.get(seat) ?? 0) + change);
  }

  spareLeader(bearer: Bearer): void {
    this.draft.emit('LeaderSpared', bearer.rule, { ...sourceOf(bearer), seat: bearer.seat });
    this.spared = true;
  }
}

export function runStages<R extends Resolution, Stage extends string>(
  resolution: R,
  stages: Stages<R, Stage>,
  roles: readonly RoleOf<R, Stage>[],
  abilities: ReadonlyMap<string, AbilityOf<R, Stage>>,
): void {
  const seats = living(resolution.start).map((seat) => ({ seat, passives: roleOf({ roles }, seat.role).passives }));
  const bearer = (seat: Seat, mark: Mark, { rule }: Ability): Bearer => ({
    ...sourceOf(mark),
    seat: seat.number,
    rule,
  });

  for (const [stage, step] of stages) {
    for (const play of resolution.plays) abilities.get(play.ability)?.effects?.[stage]?.(resolution, play);
    for (const { seat } of seats) {
      for (const mark of seat.marks) {
        const ability = abilities.get(mark.ability);
        ability?.lingering?.[stage]?.(resolution, bearer(seat, mark, ability));
      }
    }
    for (const { seat, passives } of seats) passives?.[stage]?.(resolution, seat);
    step?.(resolution);
  }
}
