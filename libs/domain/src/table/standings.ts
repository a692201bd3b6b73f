import { roleOf, type Ruleset, type Victory } from './ruleset.js';
import { type Game, living, type Seat } from './state.js';
import { type Faction, numbersOf } from './vocabulary.js';

/** Who is left, for a ruleset's rule of victory. */
export class Standings {
  readonly alive: readonly Seat[];

  constructor(
    private readonly game: Game,
    private readonly ruleset: Ruleset,
    private readonly rule: string,
  ) {
    this.alive = living(game);
  }

  livingOf(faction: Faction): Seat[] {
    return this.membersOf(faction).filter((seat) => seat.alive);
  }

  wonBy(seats: readonly Seat[]): Victory {
    return { rule: this.rule, winners: numbersOf(seats) };
  }

  /** A faction's victory includes its dead (T12). */
  wonByFaction(faction: Faction): Victory {
    return this.wonBy(this.membersOf(faction));
  }

  private membersOf(faction: Faction): Seat[] {
    return this.game.seats.filter(({ role }) => roleOf(this.ruleset, role).faction === faction);
  }
}
