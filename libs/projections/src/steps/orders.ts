import { catalogueOf, type GameEvent, type Order, seatAt } from '#domain';
import { sentences } from '../words/language.js';
import { because, deed } from './causes.js';
import {
  fixed,
  type Line,
  line,
  type Moment,
  type Narrations,
  type Narrator,
  type Remark,
  type Words,
} from './moment.js';

type Sequel = (actor: number, target: number | undefined, moment: Moment) => Remark;

/** Why an order that nobody stopped left nothing else in the record. */
const FUTILITY: Readonly<Record<string, Sequel>> = {
  clues: (actor, target, moment) =>
    !moment.has('SuspectsListed', (list) => list.actor === actor && list.victim === target) &&
    fixed(
      'The target lives through the night, so there are no clues.',
      'Цель переживёт эту ночь, так что улик не будет.',
    ),
  threat: (_, target, moment) =>
    !moment.has('Marked', ({ ability, seat }) => ability === 'threat' && seat === target) &&
    fixed('The target is of the Law, and notices nothing.', 'Цель на стороне Закона и ничего не замечает.'),
  kidnap: (actor, _, moment) =>
    !moment.has('Protected', (shield) => shield.actor === actor && shield.ability === 'lair') &&
    fixed(
      'The target is wounded or confined, so tonight the Lair shelters nobody.',
      'Цель ранена или не на свободе, поэтому этой ночью логово пустует.',
    ),
  'sawn-off': (actor, _, moment) =>
    !moment.has('TracesLeft', (traces) => traces.actor === actor && traces.rule === 'N23') &&
    fixed('Nobody of the Law comes.', 'Никто из людей Закона не приходит.'),
  bust: (_, __, moment) =>
    !moment.has('SeatDied', ({ causes }) => causes.some(({ ability }) => ability === 'bust')) &&
    fixed('It catches nobody.', 'Перебора ни у кого нет.'),
  appoint: (_, __, moment) =>
    !moment.has('ExecutorChosen') && fixed('But the gang attack nobody.', 'Но банда ни на кого не нападает.'),
};

function guesses({ targets, roles }: Order, say: Narrator): string {
  const names = roles.map((role) => say.role(role));
  if (roles.length < 2) return names.join();
  return names.map((role, i) => `${say.plainly.name(targets[i] ?? i + 1)} — ${role}`).join(', ');
}

function wording(actor: number, order: Order): Words {
  const { roles, untracked } = order;
  const targets = [...new Set(order.targets)];
  const hidden = (say: Narrator): string => say.list(untracked.map((ability) => say.use({ ability })));
  return {
    EN: (say) =>
      sentences(
        `${say.name(actor)} uses ${say.use(order)}${targets.length > 0 ? ` on ${say.names(targets)}` : ''}${roles.length > 0 ? `, naming ${guesses(order, say)}` : ''}.`,
        untracked.length > 0 && `To leave no trace: ${hidden(say)}.`,
      ),
    RU: (say) =>
      sentences(
        `${say.name(actor)} применяет способность ${say.use(order)}.`,
        targets.length > 0 && `${targets.length > 1 ? 'Цели' : 'Цель'}: ${say.names(targets)}.`,
        roles.length > 0 && `${roles.length > 1 ? 'Названы роли' : 'Названа роль'}: ${guesses(order, say)}.`,
        untracked.length > 0 && `Без следов: ${hidden(say)}.`,
      ),
  };
}

const isStopped = (seat: number, { slot }: Order, moment: Moment): boolean =>
  moment.has('OrderStopped', (stopped) => stopped.seat === seat && stopped.order.slot === slot);

/** The orders that stand as a phase ends, each under its ability's rule. `fate` is added to every one. */
export function standingOrders(moment: Moment, fate?: Words): Line[] {
  const { seats } = moment.before;
  const rules = new Map(catalogueOf(moment.ruleset).map(({ code, rule }) => [code, rule]));
  return seats.flatMap(({ number, orders }) =>
    orders.map((order) => {
      const { ability, targets } = order;
      const sequel = fate ?? (!isStopped(number, order, moment) && FUTILITY[ability]?.(number, targets[0], moment));
      return {
        rule: rules.get(ability) ?? 'T7',
        actor: number,
        targets,
        ability,
        words: [wording(number, order), sequel],
      };
    }),
  );
}

function oneGuess({ rule, actor, ability, seat, role, right }: GameEvent<'GuessJudged'>, moment: Moment): Line[] {
  const strikes = (blow: GameEvent<'Damaged' | 'AttackStopped'>): boolean =>
    blow.actor === actor && blow.ability === ability;
  const mistaken =
    ability === 'punish' && !right && (moment.has('Damaged', strikes) || moment.has('AttackStopped', strikes));
  return line(
    rule,
    actor,
    [seat],
    {
      EN: (say) =>
        `${say.ability(ability)}: ${say.name(actor ?? seat)} takes ${say.name(seat)} for ${say.aRole(role)}, and is ${right ? 'right' : 'wrong'}.`,
      RU: (say) =>
        `${say.ability(ability)}: ${say.name(actor ?? seat)} полагает, что ${say.name(seat)} — ${say.role(role)}, и ${right ? 'угадывает' : 'ошибается'}.`,
    },
    mistaken &&
      fixed(
        'But the target is of the Law, and their role is a guise of the one named, so the attack goes ahead.',
        'Но цель на стороне Закона, а её роль есть среди личин названной, поэтому атака всё равно состоится.',
      ),
  );
}

/** The guesses of one order make one step. */
function guessJudged(event: GameEvent<'GuessJudged'>, moment: Moment): Line[] {
  const { rule, actor, ability } = event;
  const all = moment.all('GuessJudged', (guess) => guess.actor === actor && guess.ability === ability);
  if (all.length === 1) return oneGuess(event, moment);
  if (event !== all[0]) return [];
  const wrong = all.filter(({ right }) => !right).map(({ seat }) => seat);
  const right = all.length - wrong.length;
  return line(
    rule,
    actor,
    all.map(({ seat }) => seat),
    {
      EN: (say) => `${say.ability(ability)}: ${right} of ${all.length} guesses ${right === 1 ? 'is' : 'are'} right.`,
      RU: (say) => `${say.ability(ability)}: верных догадок — ${right} из ${all.length}.`,
    },
    wrong.length > 0 && {
      EN: (say) => `Misjudged: ${say.names(wrong)}.`,
      RU: (say) => `Не угаданы: ${say.names(wrong)}.`,
    },
    moment.has('Learned', (told) => told.rule === rule && told.finding.type === 'Named') &&
      fixed('Each player is told the role that was named for them.', 'Каждый узнаёт, какую роль ему приписали.'),
  );
}

export const ORDERS = {
  // Other orders are told together, as their phase ends.
  AbilityUsed: ({ rule, seat, order }) =>
    order.slot === null ? line(rule, seat, order.targets, wording(seat, order)) : [],

  MessageSent({ rule, channel, seat, text, readers = [] }, { read }) {
    if (channel !== 'BOSS' && channel !== 'JOKER') return [];
    return line(rule, seat, readers, {
      EN: (say) =>
        `${say.names(readers)} gets an unsigned message from ${say.name(seat ?? 0)}: ${say.quote(read(text))}`,
      RU: (say) =>
        `${say.names(readers)} получает анонимное сообщение, его автор — ${say.name(seat ?? 0)}: ${say.quote(read(text))}`,
    });
  },

  SeatStopped(event, moment) {
    const { rule, actor, seat } = event;
    const { orders, role } = moment.seat(seat);
    const unaffected = orders.filter((order) => !isStopped(seat, order, moment));
    const abilities = (say: Narrator): string => say.list(unaffected.map((order) => say.use(order)));
    return line(
      rule,
      actor,
      [seat],
      {
        EN: (say) => `${say.name(seat)} is stopped tonight.`,
        RU: (say) => `${say.name(seat)} на эту ночь лишается способностей роли.`,
      },
      because(deed(event)),
      unaffected.length > 0 && {
        EN: (say) => `That has no effect on ${abilities(say)}.`,
        RU: (say) => `Остаётся в силе: ${abilities(say)}.`,
      },
      role === 'paranoid' &&
        fixed('Whoever comes, the Paranoid will not see them.', 'Кто бы ни пришёл, Параноик его не увидит.'),
    );
  },

  OrderStopped: ({ rule, seat, order }) =>
    line(
      rule,
      seat,
      order.targets,
      {
        EN: (say) => `${say.name(seat)} cannot use ${say.use(order)}: the order is stopped.`,
        RU: (say) => `${say.name(seat)} не может применить способность ${say.use(order)}: приказ сорван.`,
      },
      order.ability === 'kill' &&
        fixed('With the Boss stopped, the gang attack nobody.', 'Раз Боссу помешали, банда ни на кого не нападает.'),
    ),

  GuessJudged: guessJudged,

  SecondRoleTaken: ({ rule, seat, role }, moment) =>
    line(
      rule,
      seat,
      [],
      {
        EN: (say) => `${say.name(seat)} now leads a double life as ${say.aRole(role)}.`,
        RU: (say) => `${say.name(seat)} начинает двойную жизнь, вторая роль — ${say.role(role)}.`,
      },
      moment.has('PhaseEnded') &&
        fixed('None was chosen, so it was drawn.', 'Выбор не был сделан, поэтому решил жребий.'),
    ),

  CardsChanged({ rule, actor, ability, seat, change }, moment) {
    const [count, left] = [Math.abs(change), seatAt(moment.after.seats, seat).cards];
    return line(
      rule,
      actor,
      [seat],
      {
        EN: (say) =>
          `${say.ability(ability)}: ${say.name(seat)} ${change > 0 ? 'gains' : rule === 'N57' ? 'plays' : 'loses'} ${say.count(count, 'cardMoved')}, and now holds ${left}.`,
        RU: (say) =>
          `${say.ability(ability)}: ${say.name(seat)} ${change > 0 ? 'получает' : rule === 'N57' ? 'тратит' : 'теряет'} ${say.count(count, 'cardMoved')}, на руках ${left}.`,
      },
      ability === 'cards' &&
        change < 0 &&
        fixed('The cards vanish with the Joker.', 'Карты исчезают вместе с Джокером.'),
      ability === 'bust' &&
        fixed(
          'It comes back because they passed to a player who went bust.',
          'Она возвращается, потому что Пас достался тому, у кого перебор.',
        ),
    );
  },

  PlanGained({ rule, ability, seat }, { after }) {
    const { plans } = seatAt(after.seats, seat);
    return line(rule, seat, [], {
      EN: (say) => `${say.ability(ability)}: ${say.name(seat)} gains a plan, and now has ${plans}.`,
      RU: (say) => `${say.ability(ability)}: ${say.name(seat)} получает план, всего их ${plans}.`,
    });
  },
} satisfies Partial<Narrations>;
