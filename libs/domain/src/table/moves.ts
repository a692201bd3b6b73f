import { type Cause, type Phrase, phrase, type Value } from '#words';
import { type Knowledge, usesOf } from './knowledge.js';
import { illegal } from './refusal.js';
import { type Ability, abilityOf, type Grant, roleOf, type Ruleset, type Situation } from './ruleset.js';
import { ascending, isRunning, type Order, type OrderRequest, seatAt, type Use } from './vocabulary.js';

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

/** An ability that a seat has, and cannot order now. */
export interface Withheld {
  readonly ability: string;
  readonly via: string | null;
  readonly why: Cause;
}

type Named = Pick<OrderRequest, 'ability' | 'via'>;

const NO_TARGETS: Move['targets'] = { min: 0, max: 0, repeats: false, options: [] };
const NO_ROLES: Move['roles'] = { min: 0, max: 0, per: 'ORDER', options: [] };

export const worksConfined = ({ ability, via }: Pick<Grant, 'ability' | 'via'>): boolean =>
  ability.whileConfined && (via?.whileConfined ?? true);

export const grantFor = (grants: readonly Grant[], { ability, via }: Named): Grant | undefined =>
  grants.find((grant) => grant.ability.code === ability && (grant.via?.code ?? null) === via);

/** What one seat may order, from what it knows. It gives `moves` and judges `act` and `retract`, so they agree. */
export class Legality {
  private readonly grants: readonly Grant[];
  /** Its situation with no other order, which is the usual one. */
  private readonly alone: Situation;
  /** Why a seat that has abilities can use none. */
  private readonly idle: Cause | undefined;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly knowledge: Knowledge,
  ) {
    const { role, present, phase, seats, seat } = knowledge;
    this.alone = { others: [], confined: seatAt(seats, seat).location !== 'FREE', ...knowledge };
    this.grants = role !== null && isRunning(phase) ? grantsOf(ruleset, role, this.alone) : [];
    if (!seatAt(seats, seat).alive) this.idle = ['seat.youAreDead'];
    else if (!present) this.idle = ['seat.youLeft'];
  }

  moves(): Move[] {
    return this.grants.map((grant) => this.offer(grant)).filter(isMove);
  }

  withheld(): Withheld[] {
    return this.grants.flatMap((grant) => {
      const why = this.offer(grant);
      return isMove(why) ? [] : [{ ability: grant.ability.code, via: grant.via?.code ?? null, why }];
    });
  }

  /** The grant under which an order is legal. */
  admit(request: OrderRequest): Grant {
    const grant = grantFor(this.grants, request);
    if (!grant) throw illegal('T8', 'order.notYours', { ability: this.title(request) });
    if (this.knowledge.muted && request.text !== null) throw illegal('H6', 'hosting.muted');
    const offer = this.offer(grant);
    const objection = isMove(offer) ? (this.misfit(request, offer) ?? this.overlap(request, grant)) : offer;
    if (objection) throw illegal(grant.ability.rule, ...objection);
    return grant;
  }

  /** The order that a retraction takes back. */
  retractable({ ability, via }: Named): { order: Order; grant: Grant } {
    const order = this.knowledge.orders.find((given) => given.ability === ability && given.via === via);
    const grant = order && grantFor(this.grants, order);
    if (!order || !grant) throw illegal('T7', 'order.nothingToRetract', { ability: this.title({ ability, via }) });
    const undone = this.firstIllegal(this.besides(order.slot), []);
    if (undone) throw illegal('T8', 'order.neededByAnother', { other: this.title(undone) });
    return { order, grant };
  }

  /** The move, or why there is none. */
  private offer(grant: Grant): Move | Cause {
    if (this.idle) return this.idle;
    const others = this.besides(grant.slot);
    const move = this.shape(grant, others);
    if (!isMove(move)) return move;
    const undone = others.length > 0 && this.firstIllegal(others, [blankOrder(move)]);
    if (undone) return ['order.conflicts', { ability: this.title(move), other: this.title(undone) }];
    // Not part of the move's shape, so that an order given before the seat was muted stays legal.
    if (!this.knowledge.muted) return move;
    return move.text === 'REQUIRED' ? ['hosting.muted'] : { ...move, text: 'NONE' };
  }

  private firstIllegal(orders: readonly Order[], added: readonly Order[]): Order | undefined {
    return orders.find((order) => {
      const grant = grantFor(this.grants, order);
      const move = grant && this.shape(grant, [...orders.filter((other) => other !== order), ...added]);
      return !move || !isMove(move) || this.misfit(order, move) !== undefined;
    });
  }

  private besides(slot: string | null): Order[] {
    return this.knowledge.orders.filter((order) => order.slot !== slot);
  }

  private situation(others: readonly Order[]): Situation {
    if (others.length === 0) return this.alone;
    const freed = others.some((order) => grantFor(this.grants, order)?.ability.liftsConfinement);
    return { others, confined: this.alone.confined && !freed, ...this.knowledge };
  }

  private shape(grant: Grant, others: readonly Order[]): Move | Cause {
    const { ability } = grant;
    const situation = this.situation(others);
    const usesLeft = usesLeftOf(grant, situation);
    const bar = barOn(grant, situation, usesLeft);
    if (bar) return bar;

    const targets = targetChoice(ability, situation);
    const fewest = targets.repeats ? Math.min(1, targets.min) : targets.min;
    if (targets.options.length < fewest) return ['order.tooFewTargets', { ability: titleOf(grant) }];
    return {
      ability: ability.code,
      via: grant.via?.code ?? null,
      slot: grant.slot,
      targets,
      roles: this.roleChoice(ability, targets),
      text: ability.text,
      untracked: ability.takesUntracked ? ascending(this.ruleset.abilities.keys()) : [],
      usesLeft,
    };
  }

  private roleChoice({ roles }: Ability, targets: Move['targets']): Move['roles'] {
    if (!roles) return NO_ROLES;
    const max = { ORDER: 1, TARGET: targets.max, SEAT: this.knowledge.seats.length }[roles.per];
    return { min: roles.optional ? 0 : max, max, per: roles.per, options: roles.options };
  }

  private misfit(order: OrderRequest, move: Move): Cause | undefined {
    const ability = this.title(move);
    const repeated = !move.targets.repeats && new Set(order.targets).size < order.targets.length;
    const untrackable = order.untracked.find((code) => !move.untracked.includes(code));
    if (repeated) return ['order.seatTwice', { ability }];
    if (order.text === null && move.text === 'REQUIRED') return ['order.needsText', { ability }];
    if (order.text !== null && move.text === 'NONE') return ['order.takesNoText', { ability }];
    if (untrackable !== undefined) return ['order.cannotUntrack', { ability, other: untrackable }];
    const roleName = (code: string): Value => this.ruleset.rolesByCode.get(code)?.name ?? code;
    return (
      outside(ability, 'seat', order.targets, move.targets, (seat) => seat) ??
      outside(ability, 'role', order.roles, move.roles, roleName)
    );
  }

  private overlap({ targets }: OrderRequest, grant: Grant): Cause | undefined {
    const { code, overlap: most } = grant.ability;
    const shared = ({ targets: earlier }: Use): number => earlier.filter((seat) => targets.includes(seat)).length;
    const overlaps = usesOf(this.knowledge, code).some((use) => shared(use) > most);
    return overlaps ? ['order.listsOverlap', { ability: titleOf(grant), most }] : undefined;
  }

  /** A caller may send a code that is no ability's. */
  private title({ ability, via }: Named): Phrase {
    const nameOf = (code: string): Phrase | string => this.ruleset.abilities.get(code)?.name ?? code;
    return title(nameOf(ability), via === null ? undefined : nameOf(via));
  }
}

/** What a seat holds now: by its role, in common with everybody, and by `grant`. */
function grantsOf(ruleset: Ruleset, role: string, situation: Situation): Grant[] {
  const held: Grant[] = [];
  for (const grants of [roleOf(ruleset, role).grants, ruleset.commonGrants]) {
    for (const grant of grants) if (grant.when?.(situation) ?? true) held.push(grant);
  }
  for (const code of Object.keys(situation.granted).sort()) {
    if (grantFor(held, { ability: code, via: null })) continue;
    const ability = abilityOf(ruleset, code);
    held.push({
      ability,
      slot: ability.isInstant ? null : `granted ${code}`,
      via: undefined,
      when: undefined,
      isGift: true,
    });
  }
  return held;
}

function usesLeftOf({ ability: { code, usesInGame }, isGift }: Grant, situation: Situation): number | null {
  if (!isGift && !usesInGame) return null;
  const given = (situation.granted[code] ?? 0) + (isGift ? 0 : (usesInGame?.(situation) ?? 0));
  // A granted ability outlasts a change of role, and so do its uses.
  const spent = usesOf(isGift ? { spent: situation.spent, toldIn: 0 } : situation, code);
  const pending = situation.others.filter(({ ability }) => ability === code);
  return Math.max(0, given - spent.length - pending.length);
}

const title = (ability: Phrase | string, via: Phrase | string | undefined): Phrase =>
  via === undefined ? phrase('common.ability', { ability }) : phrase('common.abilityVia', { ability, via });

const titleOf = ({ ability, via }: Grant): Phrase => title(ability.name, via?.name);

/** Targets matter to another order only through limits on targets, which the move's own options already hold. */
const blankOrder = ({ ability, via, slot }: Move): Order => ({
  ability,
  via,
  slot,
  targets: [],
  roles: [],
  text: null,
  untracked: [],
});

const isMove = (offer: Move | Cause): offer is Move => !Array.isArray(offer);

function barOn(grant: Grant, situation: Situation, usesLeft: number | null): Cause | undefined {
  const { code, time, fromNight, untilNight, cooldown, isInstant, available } = grant.ability;
  const { phase, confined, settings } = situation;
  const ability: Phrase = (lang) => titleOf(grant)(lang);
  const lastUsedIn = (cooldown > 0 || isInstant ? usesOf(situation, code).at(-1)?.phase : undefined) ?? -Infinity;
  if (time !== 'ANY' && time !== phase.kind) return ['order.wrongTime', { ability, time }];
  if (confined && !worksConfined(grant)) return ['order.confined', { ability }];
  if (phase.number < fromNight) return ['order.tooEarly', { ability, night: fromNight }];
  if (settings.quietFirstNight && phase.index === 1 && untilNight > 1) return ['order.quietNight'];
  if (usesLeft === 0) return ['order.usedUp', { ability }];
  if (phase.number > untilNight) return ['order.tooLate', { ability, night: untilNight }];
  if (phase.index < lastUsedIn + 2 * cooldown) return ['order.coolingDown', { ability, nights: cooldown }];
  if (isInstant && lastUsedIn === phase.index) return ['order.oncePerPhase', { ability }];
  return available && !available(situation) ? ['order.unavailable', { ability }] : undefined;
}

function targetChoice({ targets }: Ability, situation: Situation): Move['targets'] {
  if (!targets) return NO_TARGETS;
  const { min, max, maxConfined, repeats } = targets;
  return { min, max: situation.confined ? maxConfined : max, repeats, options: targets.options(situation) };
}

function outside<T extends string | number>(
  ability: Phrase,
  noun: 'seat' | 'role',
  picks: readonly T[],
  { min, max, options }: { min: number; max: number; options: readonly T[] },
  nameOf: (pick: T) => Value,
): Cause | undefined {
  if (picks.length < min || picks.length > max) {
    return [`order.${noun}Count`, { ability, range: min < max, min, max, count: picks.length }];
  }
  const stray = picks.find((pick) => !options.includes(pick));
  return stray === undefined ? undefined : [`order.${noun}NotAllowed`, { ability, pick: nameOf(stray) }];
}
