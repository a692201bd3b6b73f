import { type AbilityOf, type Deed, type Play, Resolution, type RoleOf, sourceOf } from '../../table/resolution.js';

export type Stage =
  | 'steal'
  | 'seduce'
  | 'orders'
  | 'gang'
  | 'lure'
  | 'protection'
  | 'attacks'
  | 'client'
  | 'deaths'
  | 'information'
  | 'son'
  | 'votes'
  | 'reprieve';

export type ClassicAbility = AbilityOf<ClassicResolution, Stage> & {
  /** Neither the Thief nor the Mistress stops it. */
  readonly unstoppable?: boolean;
  /** What its actor is told when it is stopped. */
  readonly whenStopped?: (night: ClassicResolution, play: Play) => void;
  /** The Witness sees its actor go out. */
  readonly leavesHome?: boolean;
};

export type ClassicRole = RoleOf<ClassicResolution, Stage> & {
  /** What the Priest hears of a role outside the Mafia. */
  readonly sinful?: boolean;
};

export class ClassicResolution extends Resolution {
  declare readonly abilities: ReadonlyMap<string, ClassicAbility>;
  readonly stopped = new Set<number>();
  /** Seats that are not at home, and why. */
  readonly away = new Map<number, Deed>();
  /** The attacks that reached each seat, whatever came of them. */
  readonly reached = new Map<number, Deed[]>();
  victim: number | null = null;
  executor: number | null = null;

  stop(deed: Deed, seat: number): void {
    this.draft.emit('SeatStopped', deed.rule, { ...sourceOf(deed), seat });
    this.stopped.add(seat);
    const stops = (play: Play): boolean => play.actor === seat && !this.abilities.get(play.ability)?.unstoppable;
    const undone = this.plays.filter(stops);
    this.cancel(stops);
    for (const play of undone) this.abilities.get(play.ability)?.whenStopped?.(this, play);
  }

  /** An attack on a seat's home. */
  visit(deed: Deed, seat: number): void {
    const absence = this.away.get(seat);
    if (absence) this.stopAttack(deed, seat, absence);
    else this.reach(deed, seat);
  }

  reach(deed: Deed, seat: number): void {
    this.reached.set(seat, [...(this.reached.get(seat) ?? []), deed]);
    this.attack(deed, seat, 1);
  }

  answer(play: Play, yes: boolean): void {
    this.tell(play.rule, play.actor, { type: 'Answered', ability: play.ability, seat: play.target, yes });
  }
}

export const refuseAnswer = (night: ClassicResolution, { actor }: Play): void =>
  night.tell('C19', actor, { type: 'Blocked' });

/** In Classic each ability is a slot of its own. */
export const holds = (...abilities: readonly ClassicAbility[]): ClassicRole['grants'] =>
  abilities.map((ability) => ({ ability, slot: ability.instant ? null : ability.code }));
