import { abilityOf, countOf, type GameEvent, type Order, roleOf, seatAt } from '#domain';
import { joined, type Phrase, phrase, sentences } from '#words';
import { abilityUse, because } from './causes.js';
import { type Context, orderKey } from './context.js';
import { type NewStep, step, type StepMakers } from './step.js';

function rolesNamed({ targets, roles }: Order, { plain }: Context): Phrase {
  const guesses = roles.map((role, i) =>
    joined([roles.length > 1 && plain.name(targets[i] ?? i + 1), plain.role(role)], ' — '),
  );
  return joined(guesses, ', ');
}

function statement(actor: number, order: Order, context: Context): Phrase {
  const { words } = context;
  const { targets, roles, untracked } = order;
  return sentences(
    phrase('audit.order.used', {
      name: words.name(actor),
      ability: words.use(order),
      targets: words.names(targets),
      targetCount: new Set(targets).size,
      roles: rolesNamed(order, context),
      roleCount: roles.length,
    }),
    untracked.length > 0 &&
      phrase('audit.order.untracked', { abilities: untracked.map((ability) => words.use({ ability })) }),
  );
}

const ruleOf = ({ ability }: Pick<Order, 'ability'>, { story }: Context): string =>
  story.ruleset.abilities.get(ability)?.rule ?? 'T7';

const isStopped = (seat: number, { slot }: Order, context: Context): boolean =>
  context.has('OrderStopped', (stopped) => stopped.seat === seat && stopped.order.slot === slot);

/** Whether the record holds, under its ability's rule, anything that an order did to its targets. */
function hadEffect(seat: number, order: Order, context: Context): boolean {
  const rule = ruleOf(order, context);
  const isAimedAt = (target: number): boolean => order.targets.length === 0 || order.targets.includes(target);
  return context.events.all.some((event) => {
    if (event.type === 'SuspectsListed') return event.actor === seat && isAimedAt(event.victim);
    if (event.rule !== rule || ['AbilityUsed', 'Drawn', 'Learned'].includes(event.type)) return false;
    if (!('actor' in event)) return true;
    // Two orders may share one mark.
    return (event.actor === seat || event.type === 'Marked') && ('seats' in event || isAimedAt(event.seat));
  });
}

/** The orders that stand as a phase ends, each under its ability's rule. `fate` is added to every one. */
export function standingOrders(context: Context, fate?: Phrase): NewStep[] {
  const { before, story, words } = context;
  return before.seats.flatMap(({ number: actor, orders }) =>
    orders.map((order) => {
      const { ability, targets, slot } = order;
      const idle = words.saying(ability, 'idle', { actor, targets });
      const sequel = fate ?? (idle && !isStopped(actor, order, context) && !hadEffect(actor, order, context) && idle);
      const stated = step(ruleOf(order, context), actor, targets, statement(actor, order, context), sequel);
      return { ...stated, ability, at: story.givenAt.get(orderKey(actor, slot)) };
    }),
  );
}

/** An order that does not stand is told when it is retracted or replaced: first its giving, then that. */
function orderWithdrawn(
  { type, seat, order: next }: GameEvent<'OrderGiven' | 'OrderRetracted'>,
  context: Context,
): NewStep[] {
  const { story, words, plain } = context;
  const order = context.seat(seat).orders.find(({ slot }) => slot === next.slot);
  if (!order) return [];
  const inShort = (given: Order): Phrase => plain.order({ ...given, text: given.text && story.read(given.text) });
  const values = { name: words.name(seat), order: inShort(order) };
  const change =
    type === 'OrderRetracted'
      ? phrase('audit.order.retracted', values)
      : phrase('audit.order.replaced', { ...values, next: inShort(next) });
  return [
    {
      ...step('T7', seat, order.targets, phrase('audit.order.given', values)),
      at: story.givenAt.get(orderKey(seat, order.slot)),
    },
    step('T7', seat, order.targets, change),
  ];
}

function seatStopped(event: GameEvent<'SeatStopped'>, context: Context): NewStep {
  const { rule, actor, seat } = event;
  const { story, words } = context;
  const { orders, role } = context.seat(seat);
  const unaffected = orders.filter((order) => !isStopped(seat, order, context));
  return step(
    rule,
    actor,
    [seat],
    phrase('audit.order.seatStopped', { name: words.name(seat) }),
    because(abilityUse(event, context)),
    unaffected.length > 0 &&
      phrase('audit.order.unaffected', { abilities: unaffected.map((order) => words.use(order)) }),
    ...roleOf(story.ruleset, role).traits.map(({ code }) => words.saying(code, 'stopped', { actor: seat })),
  );
}

function orderStopped({ rule, seat, order }: GameEvent<'OrderStopped'>, context: Context): NewStep {
  const { story, words } = context;
  // A ballot falls with its group's chief. Any other order is stopped by a block, or by its target's absence.
  const isBlocked =
    abilityOf(story.ruleset, order.ability).isBallot || context.has('SeatStopped', (block) => block.seat === seat);
  return step(
    rule,
    seat,
    order.targets,
    phrase('audit.order.stopped', { name: words.name(seat), ability: words.use(order) }),
    !isBlocked && phrase('audit.order.outOfReach'),
    words.saying(order.ability, 'stopped', { actor: seat, targets: order.targets }),
  );
}

function oneGuess({ rule, actor, ability, seat, role, right }: GameEvent<'GuessJudged'>, context: Context): NewStep {
  const { words } = context;
  const isItsAttack = (attack: GameEvent<'Damaged' | 'AttackStopped'>): boolean =>
    attack.actor === actor && attack.ability === ability && attack.seat === seat;
  const attacksAnyway = !right && (context.has('Damaged', isItsAttack) || context.has('AttackStopped', isItsAttack));
  const values = { name: words.name(actor ?? seat), target: words.name(seat), role: words.aRole(role), right };
  return step(
    rule,
    actor,
    [seat],
    phrase('audit.guess.one', { ...values, ability: words.ability(ability) }),
    attacksAnyway &&
      sentences(phrase('audit.guess.attacksAnyway'), words.saying(ability, 'why', { actor, targets: [seat] })),
  );
}

/** The guesses of one order make one step. */
function guessJudged(event: GameEvent<'GuessJudged'>, context: Context): NewStep | NewStep[] {
  const { rule, actor, ability } = event;
  const { words } = context;
  const all = context.all('GuessJudged', (guess) => guess.actor === actor && guess.ability === ability);
  if (all.length === 1) return oneGuess(event, context);
  if (event !== all[0]) return [];
  const wrong = all.filter(({ right }) => !right).map(({ seat }) => seat);
  return step(
    rule,
    actor,
    all.map(({ seat }) => seat),
    phrase('audit.guess.several', {
      ability: words.ability(ability),
      right: all.length - wrong.length,
      count: all.length,
    }),
    wrong.length > 0 && phrase('audit.guess.wrong', { names: words.names(wrong) }),
    context.has('Learned', (told) => told.rule === rule && told.finding.type === 'Named') && phrase('audit.guess.told'),
  );
}

function cardsChanged({ rule, actor, ability, seat, change }: GameEvent<'CardsChanged'>, context: Context): NewStep {
  const { after, words } = context;
  // A card pays for an ability under the cards' rule, and an ability takes one under its own.
  const how = change > 0 ? 'gains' : rule === ruleOf({ ability }, context) ? 'loses' : 'plays';
  const values = {
    name: words.name(seat),
    how,
    count: Math.abs(change),
    left: countOf(seatAt(after.seats, seat), 'cards'),
  };
  return step(
    rule,
    actor,
    [seat],
    phrase('audit.cards.changed', { ...values, ability: words.ability(ability) }),
    change < 0 && actor !== null && !context.seat(actor).alive && phrase('audit.cards.vanish'),
    words.saying(ability, 'why', { actor, targets: [seat] }),
  );
}

export const ORDERS = {
  OrderStopped: orderStopped,
  OrderGiven: orderWithdrawn,
  OrderRetracted: orderWithdrawn,
  SeatStopped: seatStopped,
  GuessJudged: guessJudged,

  OrderDropped({ rule, seat, order, inFavourOf }, { words }) {
    const values = { name: words.name(seat), ability: words.use(order), other: words.name(inFavourOf) };
    return step(rule, seat, order.targets, phrase('audit.order.dropped', values));
  },

  OrderRedirected(event, context) {
    const { rule, actor, seat, order, targets } = event;
    const { words } = context;
    const values = { name: words.name(seat), ability: words.use(order), targets: words.names(targets) };
    return step(rule, actor, [seat], phrase('audit.order.redirected', values), because(abilityUse(event, context)));
  },

  Counted({ rule, actor, ability, seat, counter }, { after, words }) {
    const count = countOf(seatAt(after.seats, seat), counter);
    const values = { ability: words.ability(ability), name: words.name(seat), counter: words.counter(counter), count };
    return step(rule, actor, [seat], phrase('audit.order.counted', values));
  },

  AbilityGranted(event, context) {
    const { rule, actor, seat, granted, uses } = event;
    const values = { name: context.words.name(seat), granted: context.words.use({ ability: granted }), uses };
    return step(rule, actor, [seat], phrase('audit.order.granted', values), because(abilityUse(event, context)));
  },

  CardsChanged: cardsChanged,

  // Other orders are told together, as their phase ends.
  AbilityUsed: ({ rule, seat, order }, context) =>
    order.slot === null ? step(rule, seat, order.targets, statement(seat, order, context)) : [],

  MessageSent({ rule, seat, name, text, readers = [] }, { story, words }) {
    if (name !== null || seat === null) return [];
    const values = { name: words.name(seat), readers: words.names(readers), text: story.read(text) };
    return step(rule, seat, readers, phrase('audit.order.unsignedMessage', values));
  },

  SecondRoleTaken({ rule, seat, role }, context) {
    const { words } = context;
    const taken = phrase('audit.role.second', { name: words.name(seat), role: words.aRole(role) });
    return step(rule, seat, [], taken, context.has('PhaseEnded') && phrase('audit.role.secondDrawn'));
  },

  PlanGained({ rule, ability, seat }, { after, words }) {
    const values = {
      ability: words.ability(ability),
      name: words.name(seat),
      count: countOf(seatAt(after.seats, seat), 'plans'),
    };
    return step(rule, seat, [], phrase('audit.planGained', values));
  },
} satisfies Partial<StepMakers>;
