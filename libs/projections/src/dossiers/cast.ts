import type { Profile, RoleChange, RoleProfile } from './profile.js';

/** What a seat was dealt, and what it is now. The counts of a list are of the first; most evidence is of the second. */
export interface State {
  readonly index: number;
  readonly dealt: RoleProfile;
  readonly now: RoleProfile;
  /** The changes that lead straight from the one to the other. */
  readonly changes: readonly RoleChange[];
  /** Whether several changes in a row do. */
  readonly indirect: boolean;
  /** Where `now` stands among the cast's roles, and among its sides. */
  readonly role: number;
  readonly side: number;
}

/** How likely some evidence is, if two seats hold these roles. It may depend on their sides alone. */
export type Relation = (first: RoleProfile, second: RoleProfile) => number;

/** Loners have no allies, so it is enough to tell those that must be beaten from those that need not be. */
const sideOf = ({ stance, team, faction, hostile }: RoleProfile): string =>
  stance === 'loner' ? `${faction} ${hostile}` : team;

/** The odds take time for each. With all of its roles in doubt, the Gallery has about a hundred. */
const MOST_STATES = 400;

/** The roles that can turn up in one game, dealt or by a change. */
export class Cast {
  readonly roles: readonly RoleProfile[];
  readonly changes: readonly RoleChange[];
  readonly states: readonly State[];
  /** One role of each side. */
  readonly sides: readonly RoleProfile[];
  /** The changes are too many to follow. Each role then has one state, which tells nothing of what was dealt. */
  readonly isFluid: boolean;
  private readonly tables = new Map<Relation, number[][]>();

  constructor(
    readonly profile: Profile,
    dealt: readonly string[],
  ) {
    const codes = new Set(profile.isFluid ? profile.rolesByCode.keys() : dealt);
    const among = (roles: readonly string[] | undefined): boolean => roles?.some((role) => codes.has(role)) ?? true;
    const possible = (): RoleChange[] =>
      profile.changes.filter(
        ({ from, by, after }) => codes.has(from) && among(by) && (after?.all || among(after?.roles)),
      );
    for (let known = 0; known < codes.size;) {
      known = codes.size;
      for (const { to } of possible()) codes.add(to);
    }
    this.roles = profile.roles.filter(({ code }) => codes.has(code));
    this.sides = [...new Map(this.roles.map((role) => [sideOf(role), role])).values()];
    const changes = possible();
    const states: Omit<State, 'index'>[] = [];
    for (const role of this.roles) {
      if (dealt.includes(role.code) && states.length <= MOST_STATES) states.push(...this.statesOf(role, changes));
    }
    this.isFluid = profile.isFluid || states.length > MOST_STATES;
    this.changes = this.isFluid ? [] : changes;
    const kept = this.isFluid ? this.roles.flatMap((role) => this.statesOf(role, [])) : states;
    this.states = kept.map((state, index) => ({ index, ...state }));
  }

  tableOf(relation: Relation): number[][] {
    const table = this.tables.get(relation) ?? this.sides.map((a) => this.sides.map((b) => relation(a, b)));
    this.tables.set(relation, table);
    return table;
  }

  private statesOf(dealt: RoleProfile, all: readonly RoleChange[]): Omit<State, 'index'>[] {
    const next = (code: string): string[] => all.filter(({ from }) => from === code).map(({ to }) => to);
    const further = new Set(next(dealt.code).flatMap(next));
    // A set's iterator also visits what is added on the way.
    for (const code of further) for (const to of next(code)) further.add(to);
    return this.roles.flatMap((now, role) => {
      const changes = all.filter(({ from, to }) => from === dealt.code && to === now.code);
      const indirect = now !== dealt && further.has(now.code);
      const side = this.sides.findIndex((other) => sideOf(other) === sideOf(now));
      return now === dealt || indirect || changes.length > 0 ? [{ dealt, now, changes, indirect, role, side }] : [];
    });
  }
}
