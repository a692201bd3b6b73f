import type { Cause } from '#words';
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
    return this.grants.map((grant) => this.offer(grant)).filter(isMove);
  }

  /** The grant under which an order is legal. */
  admit(request: OrderRequest): Grant {
    const grant = grantFor(this.grants, request);
    if (!grant) throw illegal('T8', 'order.notYours', { ability: title(request) });
    const offer = this.offer(grant);
    const objection = isMove(offer)
      ? (misfit(request, offer) ?? grant.ability.objection?.(request, this.situation(this.besides(grant.slot))))
      : offer;
    if (objection) throw illegal(grant.ability.rule, ...objection);
    return grant;
  }

  /** The order that a retraction takes back. */
  retractable({ ability, via }: Named): { order: Order; grant: Grant } {
    const order = this.knowledge.orders.find((given) => given.ability === ability && given.via === via);
    const grant = order && grantFor(this.grants, order);
    if (!order || !grant) throw illegal('T7', 'order.nothingToRetract', { ability: title({ ability, via }) });
    const undone = this.firstIllegal(this.besides(order.slot), []);
    if (undone) throw illegal('T8', 'order.neededByAnother', { other: title(undone) });
    return { order, grant };
  }

  /** The move, or why there is none. */
  private offer(grant: Grant): Move | Cause {
    const others = this.besides(grant.slot);
    const move = this.shape(grant, others);
    if (!isMove(move)) return move;
    // Targets matter to another order only through "once per target", which the move's own options already hold.
    const added = { ability: move.ability, via: move.via, slot: move.slot, ...NOTHING_NAMED };
    const undone = this.firstIllegal(others, [added]);
    return undone ? ['order.conflicts', { ability: title(move), other: title(undone) }] : move;
  }

  private firstIllegal(orders: readonly Order[], added: readonly Order[]): Order | undefined {
    return orders.find((order) => {
      const grant = grantFor(this.grants, order);
      const move = grant && this.shape(grant, [...orders.filter((other) => other !== order), ...added]);
      return !move || !isMove(move) || misfit(order, move) !== undefined;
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

  private shape(grant: Grant, others: readonly Order[]): Move | Cause {
    const { ability } = grant;
    const situation = this.situation(others);
    const usesLeft = ability.usesInGame ? ability.usesInGame(situation) - usesOf(situation, ability.code).length : null;
    const bar = barOn(grant, situation);
    if (bar) return bar;
    if (usesLeft === 0) return ['order.usedUp', { ability: titleOf(grant) }];

    const targets = targetChoice(ability, situation);
    if (targets.options.length < targets.min) return ['order.tooFewTargets', { ability: titleOf(grant) }];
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

const titleOf = ({ ability, via }: Grant): string => title({ ability: ability.code, via: via?.code ?? null });

const isMove = (offer: Move | Cause): offer is Move => !Array.isArray(offer);

function barOn(grant: Grant, situation: Situation): Cause | undefined {
  const { code, time = 'NIGHT', fromNight = 1, cooldown, oncePerPhase, available } = grant.ability;
  const { phase, confined } = situation;
  const lastUsedIn = usesOf(situation, code).at(-1)?.phase ?? -Infinity;
  if (time !== 'ANY' && time !== phase.kind) return ['order.wrongTime', { ability: titleOf(grant), time }];
  if (confined && !worksConfined(grant)) return ['order.confined', { ability: titleOf(grant) }];
  if (phase.number < fromNight) return ['order.tooEarly', { ability: titleOf(grant), night: fromNight }];
  if (cooldown && phase.index < lastUsedIn + 2 * cooldown)
    return ['order.coolingDown', { ability: titleOf(grant), nights: cooldown }];
  if (oncePerPhase && lastUsedIn === phase.index) return ['order.oncePerPhase', { ability: titleOf(grant) }];
  return available && !available(situation) ? ['order.unavailable', { ability: titleOf(grant) }] : undefined;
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

function misfit(order: OrderRequest, move: Move): Cause | undefined {
  const repeated = !move.targets.repeats && new Set(order.targets).size < order.targets.length;
  const untrackable = order.untracked.find((code) => !move.untracked.includes(code));
  if (repeated) return ['order.seatTwice', { ability: title(move) }];
  if (order.text === null && move.text === 'REQUIRED') return ['order.needsText', { ability: title(move) }];
  if (order.text !== null && move.text === 'NONE') return ['order.takesNoText', { ability: title(move) }];
  if (untrackable !== undefined) return ['order.cannotUntrack', { ability: title(move), other: untrackable }];
  return outside(move, 'seat', order.targets, move.targets) ?? outside(move, 'role', order.roles, move.roles);
}

function outside<T extends string | number>(
  move: Move,
  noun: 'seat' | 'role',
  picks: readonly T[],
  { min, max, options }: { min: number; max: number; options: readonly T[] },
): Cause | undefined {
  if (picks.length < min || picks.length > max) {
    return [`order.${noun}Count`, { ability: title(move), range: min < max, min, max, count: picks.length }];
  }
  const stray = picks.find((pick) => !options.includes(pick));
  return stray === undefined ? undefined : [`order.${noun}NotAllowed`, { ability: title(move), pick: stray }];
}
