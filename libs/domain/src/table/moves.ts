import { type Knowledge, usesOf } from './knowledge.js';
import { illegal } from './refusal.js';
import { type Ability, catalogueOf, type Grant, grantsOf, type Ruleset, type Situation } from './ruleset.js';
import { ascending, isRunning, numbersOf, type Order, type OrderRequest, seatAt } from './vocabulary.js';

export interface Move {
  readonly ability: string;
  readonly via: string | null;
  readonly slot: string | null;
  readonly targets: { min: number; max: number; repeats: boolean; options: readonly number[] };
  readonly roles: { min: number; max: number; per: 'ORDER' | 'TARGET' | 'SEAT'; options: readonly string[] };
  readonly text: 'NONE' | 'OPTIONAL' | 'REQUIRED';
  readonly untracked: readonly string[];
  readonly usesLeft: number | null;
}

type Named = Pick<OrderRequest, 'ability' | 'via'>;

const NOTHING_NAMED = { targets: [], roles: [], text: null, untracked: [] };
const NO_TARGETS: Move['targets'] = { min: 0, max: 0, repeats: false, options: [] };
const NO_ROLES: Move['roles'] = { min: 0, max: 0, per: 'ORDER', options: [] };

export const worksConfined = ({ ability, via }: Grant): boolean =>
  ability.whileConfined === true && (!via || via.whileConfined === true);

export const grantFor = <G extends Grant>(grants: readonly G[], { ability, via }: Named): G | undefined =>
  grants.find((grant) => grant.ability.code === ability && (grant.via?.code ?? null) === via);

/** What one seat may order, from what it knows. It gives `moves` and judges `act` and `retract`, so they agree. */
export class Legality {
  private readonly grants: readonly Grant[];

  constructor(
    private readonly ruleset: Ruleset,
    private readonly knowledge: Knowledge,
  ) {
    const { role, present, phase, seats, seat } = knowledge;
    const acts = role !== null && present && isRunning(phase) && seatAt(seats, seat).alive;
    this.grants = acts ? grantsOf(ruleset, role).filter(({ when }) => when?.(knowledge) ?? true) : [];
  }

  moves(): Move[] {
    return this.grants.map((grant) => this.offer(grant)).filter((offer) => typeof offer !== 'string');
  }

  /** The grant under which an order is legal. */
  admit(request: OrderRequest): Grant {
    const grant = grantFor(this.grants, request);
    if (!grant) throw illegal('T8', `This seat cannot use ${title(request)} now.`);
    const offer = this.offer(grant);
    const objection =
      typeof offer === 'string'
        ? offer
        : (misfit(request, offer) ?? grant.ability.objection?.(request, this.situation(this.besides(grant.slot))));
    if (objection) throw illegal(grant.ability.rule, `${title(request)} ${objection}.`);
    return grant;
  }

  /** The order that a retraction takes back. */
  retractable({ ability, via }: Named): { order: Order; grant: Grant } {
    const order = this.knowledge.orders.find((given) => given.ability === ability && given.via === via);
    const grant = order && grantFor(this.grants, order);
    if (!order || !grant) throw illegal('T7', `This seat has no ${title({ ability, via })} order to retract.`);
    const undone = this.firstIllegal(this.besides(order.slot), []);
    if (undone) throw illegal('T8', `The ${title(undone)} order depends on it: retract that first.`);
    return { order, grant };
  }

  /** The move, or why there is none. */
  private offer(grant: Grant): Move | string {
    const others = this.besides(grant.slot);
    const move = this.shape(grant, others);
    if (typeof move === 'string') return move;
    // Targets matter to another order only through "once per target", which the move's own options already hold.
    const added = { ability: move.ability, via: move.via, slot: move.slot, ...NOTHING_NAMED };
    const undone = this.firstIllegal(others, [added]);
    return undone ? `would make the ${title(undone)} order illegal` : move;
  }

  private firstIllegal(orders: readonly Order[], added: readonly Order[]): Order | undefined {
    return orders.find((order) => {
      const grant = grantFor(this.grants, order);
      const move = grant && this.shape(grant, [...orders.filter((other) => other !== order), ...added]);
      return typeof move !== 'object' || misfit(order, move) !== undefined;
    });
  }

  private besides(slot: string | null): Order[] {
    return this.knowledge.orders.filter((order) => order.slot !== slot);
  }

  private situation(others: readonly Order[]): Situation {
    const { seats, seat } = this.knowledge;
    const freed = others.some((order) => grantFor(this.grants, order)?.ability.liftsConfinement);
    return { others, confined: seatAt(seats, seat).location !== 'FREE' && !freed, ...this.knowledge };
  }

  private shape(grant: Grant, others: readonly Order[]): Move | string {
    const { ability } = grant;
    const situation = this.situation(others);
    const usesLeft = ability.usesInGame ? ability.usesInGame(situation) - usesOf(situation, ability.code).length : null;
    const bar = barOn(grant, situation);
    if (bar) return bar;
    if (usesLeft === 0) return 'has no uses left';

    const targets = targetChoice(ability, situation);
    if (targets.options.length < targets.min) return 'has too few seats to choose from';
    return {
      ability: ability.code,
      via: grant.via?.code ?? null,
      slot: grant.slot,
      targets,
      roles: this.roleChoice(ability, targets),
      text: ability.text ?? 'NONE',
      untracked: ability.takesUntracked ? ascending(catalogueOf(this.ruleset).map(({ code }) => code)) : [],
      usesLeft,
    };
  }

  private roleChoice({ roles }: Ability, targets: Move['targets']): Move['roles'] {
    if (!roles) return NO_ROLES;
    const max = { ORDER: 1, TARGET: targets.max, SEAT: this.knowledge.seats.length }[roles.per];
    const options = this.ruleset.roles.filter((role) => roles.allows?.(role) ?? true).map(({ code }) => code);
    return { min: roles.optional ? 0 : max, max, per: roles.per, options: ascending(options) };
  }
}

const title = ({ ability, via }: Named): string => (via === null ? `"${ability}"` : `"${ability}" via "${via}"`);

function barOn(grant: Grant, situation: Situation): string | undefined {
  const { code, time = 'NIGHT', fromNight = 1, cooldown, oncePerPhase, available } = grant.ability;
  const { phase, confined } = situation;
  const lastUsedIn = usesOf(situation, code).at(-1)?.phase ?? -Infinity;
  if (time !== 'ANY' && time !== phase.kind) return `is for the ${time.toLowerCase()}`;
  if (confined && !worksConfined(grant)) return 'cannot be used from Hospital or Prison';
  if (phase.number < fromNight) return `can be used from Night ${fromNight}`;
  if (cooldown && phase.index < lastUsedIn + 2 * cooldown) return `can be used once in ${cooldown} nights`;
  if (oncePerPhase && lastUsedIn === phase.index) return 'can be used once a phase';
  return available && !available(situation) ? 'cannot be used now' : undefined;
}

function targetChoice({ code, targets, oncePerTarget }: Ability, situation: Situation): Move['targets'] {
  if (!targets) return NO_TARGETS;
  const earlier = oncePerTarget ? [...situation.spent, ...situation.others].filter((use) => use.ability === code) : [];
  const fresh = situation.seats.filter(({ number }) => !earlier.some((use) => use.targets.includes(number)));
  return {
    min: targets.min,
    max: situation.confined ? (targets.maxConfined ?? targets.max) : targets.max,
    repeats: targets.repeats ?? false,
    options: numbersOf(fresh.filter((target) => targets.allows(target, situation))),
  };
}

function misfit(order: OrderRequest, move: Move): string | undefined {
  const repeated = !move.targets.repeats && new Set(order.targets).size < order.targets.length;
  const untrackable = order.untracked.find((code) => !move.untracked.includes(code));
  if (repeated) return 'cannot name a seat twice';
  if (order.text === null && move.text === 'REQUIRED') return 'needs a text';
  if (order.text !== null && move.text === 'NONE') return 'takes no text';
  if (untrackable !== undefined) return `cannot list "${untrackable}" as untracked`;
  return outside('seat', order.targets, move.targets) ?? outside('role', order.roles, move.roles);
}

function outside<T>(
  noun: string,
  picks: readonly T[],
  { min, max, options }: { min: number; max: number; options: readonly T[] },
): string | undefined {
  if (picks.length < min || picks.length > max) {
    return `names ${min === max ? min : `${min} to ${max}`} ${noun}${max === 1 ? '' : 's'}, not ${picks.length}`;
  }
  const stray = picks.find((pick) => !options.includes(pick));
  return stray === undefined ? undefined : `cannot name ${noun} ${JSON.stringify(stray)}`;
}
