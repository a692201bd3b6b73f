import { type Finding, type GameEvent, guisesOf, numbersOf, roleOf } from '#domain';
import { noticeText } from '../words/notice-text.js';
import { because, deed } from './causes.js';
import {
  fixed,
  inBoth,
  type Line,
  line,
  type Moment,
  type Narrations,
  type Narrator,
  type Remark,
  type Words,
} from './moment.js';

type Found<T extends Finding['type']> = Extract<Finding, { type: T }>;

/** A later disguise covers an earlier one (N7). */
const disguiseOf = (seat: number, moment: Moment): GameEvent<'Disguised'> | undefined =>
  moment.all('Disguised', (disguise) => disguise.seat === seat).at(-1);

/** What a check saw of a seat, and why. */
function appearance(seat: number, moment: Moment): Words {
  const disguise = disguiseOf(seat, moment);
  if (!disguise) {
    return { EN: (say) => `${say.name(seat)} is not disguised.`, RU: (say) => `${say.name(seat)} не маскируется.` };
  }
  return {
    EN: (say) =>
      `${say.name(seat)} looks like ${say.aRole(disguise.role)} tonight because of ${say.tell(deed(disguise))}.`,
    RU: (say) =>
      `${say.name(seat)} этой ночью выглядит как ${say.role(disguise.role)}: действует ${say.tell(deed(disguise))}.`,
  };
}

function whyGuises({ ability, seat, guises }: Found<'GuisesLearned'>, moment: Moment): Remark[] {
  const role = disguiseOf(seat, moment)?.role ?? moment.seat(seat).role;
  const worn = guisesOf(moment.before.header.settings, role);
  return [
    ability === 'croupier' &&
      (guises.length > 1
        ? fixed('The cards in their hand give them away.', 'Игрока выдают карты на руках.')
        : fixed('Passing a card gives them away.', 'Игрока выдаёт Пас.')),
    appearance(seat, moment),
    {
      EN: (say) => `The draw is from the ${say.role(role)}'s guises: ${say.roles(worn)}.`,
      RU: (say) => `Жребий выбирает из личин роли ${say.quote(say.role(role))}: ${say.roles(worn)}.`,
    },
  ];
}

function whyRole({ ability, seat }: Found<'RoleLearned'>, moment: Moment): Remark[] {
  if (ability === 'bug')
    return [fixed('A right guess is judged on the true role.', 'Догадку сверяют с настоящей ролью.')];
  return [
    ability === 'croupier' && fixed('Playing a card gives them away.', 'Игрока выдаёт ход картой.'),
    appearance(seat, moment),
  ];
}

function whyPatrol(learner: number, { suspects }: Found<'SuspectsLearned'>, moment: Moment): Remark[] {
  const draws = moment.all('Drawn', ({ label: [, actor, , , , purpose] }) => actor === learner && purpose === 'mafia');
  // A seat can patrol twice in a night, by its role and by a card.
  const culprit = draws.map(({ picks }) => Number(picks[0])).find((seat) => suspects.includes(seat));
  const { ruleset } = moment;
  const isMafia = (role: string): boolean => roleOf(ruleset, role).faction === 'MAFIA';
  const misleading = moment.before.seats.filter(
    ({ number, role }) => number !== learner && isMafia(role) !== isMafia(disguiseOf(number, moment)?.role ?? role),
  );
  return [
    culprit === undefined
      ? fixed(
          'Nobody else appears to be Mafia, so all are picked at random.',
          'Никто из остальных не выглядит как Мафия, поэтому весь список случаен.',
        )
      : {
          EN: (say) => `${say.name(culprit)} is drawn from those who appear to be Mafia, and the rest at random.`,
          RU: (say) =>
            `Из тех, кто выглядит как Мафия, в список попадает ${say.name(culprit)}; остальные выбраны случайно.`,
        },
    ...numbersOf(misleading).map((seat) => appearance(seat, moment)),
  ];
}

function whySuspects(learner: number, finding: Found<'SuspectsLearned'>, moment: Moment): Remark[] {
  if (finding.ability === 'patrol') return whyPatrol(learner, finding, moment);
  if (finding.ability === 'paranoia') return [fixed("That is the gang's executor.", 'Это исполнитель банды.')];
  return [
    fixed(
      'They are drawn from the suspect list, less the one who asks.',
      'Их выбирает жребий из списка подозреваемых, откуда вычеркнут тот, кто спрашивает.',
    ),
  ];
}

function whyAnswer(
  { rule }: GameEvent<'Learned'>,
  { ability, seat, yes }: Found<'Answered'>,
  moment: Moment,
): Remark[] {
  const { role } = moment.seat(seat);
  const truth: Words = {
    EN: (say) => `In truth ${say.plainly.name(seat)} is ${say.aRole(role)}.`,
    RU: (say) => `На самом деле ${say.plainly.name(seat)} — ${say.role(role)}.`,
  };
  if (ability === 'confess')
    return [
      truth,
      fixed('The sinful are the Mafia, the Commissioner and the Courtesan.', 'Грешны вся Мафия, Комиссар и Путана.'),
    ];
  if (ability !== 'watch') return [truth];
  if (rule === 'C19')
    return [
      fixed(
        'A Witness who is stopped sees nothing, whatever happens.',
        'Свидетель, которому помешали, не видит ничего, что бы ни случилось.',
      ),
    ];
  if (moment.has('ExecutorChosen', (executor) => executor.seat === seat))
    return [truth, fixed("They are the gang's executor tonight.", 'Этой ночью это исполнитель банды.')];
  return [
    truth,
    yes
      ? fixed('That role goes out to use its ability.', 'Эта роль выходит из дома, когда применяет способность.')
      : fixed(
          'Only the executor goes out, and a Doctor, Courtesan or Commissioner whose order goes ahead.',
          'Из дома выходят только исполнитель банды и Доктор, Путана или Комиссар, чей приказ не сорван.',
        ),
  ];
}

/** The seats that a finding is about, and why it came out as it did. */
function explain(event: GameEvent<'Learned'>, moment: Moment): [about: readonly number[], why: Remark[]] {
  const { seat: learner, finding } = event;
  switch (finding.type) {
    case 'RoleLearned':
      return [[finding.seat], whyRole(finding, moment)];
    case 'GuisesLearned':
      return [[finding.seat], whyGuises(finding, moment)];
    case 'FactionLearned':
      return [
        [finding.seat],
        [
          appearance(finding.seat, moment),
          fixed('From Hospital or Prison only the faction shows.', 'Из Госпиталя и Тюрьмы видна только фракция.'),
        ],
      ];
    case 'SuspectsLearned':
      return [finding.suspects, whySuspects(learner, finding, moment)];
    case 'Compared':
      return [finding.seats, finding.seats.map((seat) => appearance(seat, moment))];
    case 'Answered':
      return [[finding.seat], whyAnswer(event, finding, moment)];
    case 'Blocked':
      return [[], [because(...moment.all('SeatStopped', ({ seat }) => seat === learner).map(deed))]];
    case 'Threatened':
      return [
        [],
        [because(...moment.all('Marked', ({ seat, ability }) => seat === learner && ability === 'threat').map(deed))],
      ];
    case 'CardsCounted':
    case 'Named':
      return [[], []];
  }
}

function learned(event: GameEvent<'Learned'>, moment: Moment): Line[] {
  const { rule, seat, finding } = event;
  // One step tells of all the Joker's guesses.
  if (finding.type === 'Named') return [];
  const [about, why] = explain(event, moment);
  const heard = inBoth((say) =>
    say.quote(
      noticeText({ ...finding, cursor: '', phase: moment.before.phase.index, at: 0, scene: moment.scene }, say.lang),
    ),
  );
  const told: Words = {
    EN: (say) => `${say.name(seat)} is told: ${say.tell(heard)}`,
    RU: (say) => `${say.name(seat)} узнаёт: ${say.tell(heard).replace(/\.»$/, '».')}`,
  };
  return line(rule, seat, about, told, ...why);
}

function suspectsListed(
  { rule, actor, victim, traces, decoys, padding }: GameEvent<'SuspectsListed'>,
  { deaths }: Moment,
): Line[] {
  const killers = new Set((deaths.get(victim) ?? []).flatMap((cause) => cause.actor ?? []));
  const unseen = [...killers].filter((seat) => seat !== victim && !traces.includes(seat));
  const group = (seats: readonly number[], EN: string, RU: string): Remark => {
    const names = (say: Narrator): string => say.names(seats);
    return seats.length > 0 && { EN: (say) => `${EN}: ${names(say)}.`, RU: (say) => `${RU}: ${names(say)}.` };
  };
  return line(
    rule,
    actor,
    [victim],
    {
      EN: (say) => `${say.name(actor)} draws up the suspect list for ${say.name(victim)}.`,
      RU: (say) => `${say.name(actor)} составляет список подозреваемых, жертва — ${say.name(victim)}.`,
    },
    group(traces, 'Left traces', 'Следы оставляют'),
    group(decoys, 'Red herrings, drawn at the death', 'Ложный след, выбранный жребием в момент смерти'),
    group(padding, 'Added at random', 'Добавлены случайно'),
    group(unseen, 'Had a hand in the death, but left no trace', 'Причастны к смерти, но следов не оставляют'),
  );
}

export const FINDINGS = {
  Learned: learned,
  SuspectsListed: suspectsListed,

  Disguised: ({ rule, actor, ability, seat, role }) =>
    line(rule, actor, [seat], {
      EN: (say) => `${say.ability(ability)}: to tonight's checks ${say.name(seat)} is ${say.aRole(role)}.`,
      RU: (say) => `${say.ability(ability)}: для проверок этой ночи ${say.name(seat)} — ${say.role(role)}.`,
    }),
} satisfies Partial<Narrations>;
