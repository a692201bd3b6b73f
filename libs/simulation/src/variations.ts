import { pick, type Random } from '#bots';
import { abilitiesOfRole, ascending, type Role, type Ruleset, type Settings } from '#domain';

/** A role list, with settings. */
export interface Variation {
  readonly roles: readonly string[];
  readonly settings: Partial<Settings>;
}

/** What a search may not change. */
export interface Wishes extends Variation {
  readonly seats: number;
  /** Roles that it must not add. */
  readonly without: readonly string[];
}

/** The settings that tilt a game. All but the first belong to a ruleset only if it has a default for them. */
const LEVERS = {
  quietFirstNight: [false, true],
  tie: ['NOBODY', 'RANDOM'],
  revealRolesOnDeath: [false, true],
  health: [1, 2, 3],
  hospitalNights: [1, 2, 3],
  prisonersVote: [false, true],
  executor: [false, true],
} as const satisfies { [Name in keyof Settings]?: readonly Settings[Name][] };

type Lever = keyof typeof LEVERS;

/** How many of a table's seats the Mafia may get in a first guess. */
const MAFIA_SHARE = { least: 0.1, most: 0.36 };

/** The lists and settings that hold what a host wants. They may not be lawful. */
export class Variations {
  /** Neutrals change what a game is about, so it adds none. */
  private readonly fillers: readonly Role[];
  private readonly levers: readonly Lever[];

  constructor(
    private readonly ruleset: Ruleset,
    private readonly wishes: Wishes,
    private readonly random: Random,
  ) {
    this.fillers = ruleset.roles.filter(({ code, faction }) => faction !== 'NEUTRAL' && !wishes.without.includes(code));
    this.levers = (Object.keys(LEVERS) as Lever[]).filter(
      (name, i) => (i === 0 || name in ruleset.defaults) && !(name in wishes.settings),
    );
  }

  any(): Variation {
    const { wishes, random, ruleset } = this;
    const roles = [...wishes.roles];
    const mafia = wishes.seats * (MAFIA_SHARE.least + random() * (MAFIA_SHARE.most - MAFIA_SHARE.least));
    const plainness = random();
    for (let seat = roles.length; seat < wishes.seats; seat++) {
      const dealt = roles.filter((code) => ruleset.rolesByCode.get(code)?.faction === 'MAFIA').length;
      const side = (role: Role): boolean => (role.faction === 'MAFIA') === dealt + 0.5 < mafia;
      roles.push(...this.filler(roles, side, plainness));
    }
    const settings = this.levers.reduce(
      (all, name) => (random() < 0.2 ? this.turned(all, name) : all),
      wishes.settings,
    );
    return { roles: ascending(roles), settings };
  }

  /** With one role or one setting changed. */
  near({ roles, settings }: Variation): Variation {
    const { wishes, random } = this;
    const added = wishes.roles.reduce((rest, code) => rest.toSpliced(rest.indexOf(code), 1), roles);
    const lever = added.length === 0 || random() < 0.25 ? pick(this.levers, random) : undefined;
    if (lever) return { roles, settings: this.turned(settings, lever) };
    const kept = [...wishes.roles, ...added.toSpliced(Math.floor(random() * added.length), 1)];
    return { roles: ascending([...kept, ...this.filler(kept, () => true, 0.3)]), settings };
  }

  private filler(roles: readonly string[], side: (role: Role) => boolean, plainness: number): string[] {
    const free = this.fillers.filter(({ code, repeats }) => repeats || !roles.includes(code));
    const options = free.some(side) ? free.filter(side) : free;
    const fewest = Math.min(...options.map((role) => abilitiesOfRole(role).length));
    const plain = options.filter(
      (role) =>
        role.repeats && !role.appearsAs && role.circle?.chat !== 'TEAM' && abilitiesOfRole(role).length === fewest,
    );
    const role = pick(plain.length > 0 && this.random() < plainness ? plain : options, this.random);
    return role ? [role.code] : [];
  }

  /** A setting at its default is left out. */
  private turned(settings: Partial<Settings>, name: Lever): Partial<Settings> {
    const usual = this.ruleset.defaults[name] ?? false;
    const { [name]: now = usual, ...others } = settings;
    const value = pick(
      LEVERS[name].filter((other) => other !== now),
      this.random,
    );
    return value === usual ? others : { ...others, [name]: value };
  }
}
