import { rulesetOf, builtInRulesets } from '#domain';
import { noticeText, stepsOf } from '#projections';
import { randomGame } from '../kit/random-games.js';

const GAMES = 40;
const BROKEN = /undefined|null|NaN|\[object|\bfalse\b(?![:,])| {2}|\.\.| [.,]|: \./;
/** The kit's names and messages are in English. */
const USERS_TEXT = /guest|host|moderator|words of|a note|hello|order, please|good game|revenge/g;

function flawsIn(EN: string, RU: string): string[] {
  const sound =
    !BROKEN.test(EN) && !BROKEN.test(RU) && !/[а-яё]/i.test(EN) && !/[a-z]/i.test(RU.replace(USERS_TEXT, ''));
  return sound && EN && RU ? [] : [EN, RU];
}

describe.each(builtInRulesets().map(({ id }) => id))('over random games of %s', (ruleset) => {
  const tables = Array.from({ length: GAMES }, (_, seed) => randomGame(ruleset, `words ${seed}`));
  const stories = tables.map(({ decisions }) => ({
    decisions,
    steps: stepsOf(rulesetOf(ruleset), decisions, (id) => id),
  }));

  it('every notice reads whole, in one language at a time', () => {
    const notices = tables.flatMap(({ chronicle, game }) =>
      (['moderator', ...game.seats.map(({ number }) => number)] as const).flatMap((audience) =>
        chronicle.noticesOf(audience),
      ),
    );
    expect(
      [...new Set(notices)].flatMap((notice) => flawsIn(noticeText(notice, 'EN'), noticeText(notice, 'RU'))),
    ).toEqual([]);
  });

  it('so does every step', () => {
    expect(stories.flatMap(({ steps }) => steps).flatMap((step) => flawsIn(step.text('EN'), step.text('RU')))).toEqual(
      [],
    );
  });

  it('a step has an ability only if it states an order', () => {
    for (const { decisions, steps } of stories) {
      const stated = steps.flatMap(({ ability, actor, targets }) => (ability ? `${actor} ${ability} ${targets}` : []));
      const ordersOf = (type: 'OrderGiven' | 'AbilityUsed') =>
        decisions
          .flatMap(({ events }) => events)
          .flatMap((event) =>
            event.type === type && event.order.slot
              ? `${event.seat} ${event.order.ability} ${event.order.targets}`
              : [],
          );
      expect(ordersOf('OrderGiven')).toEqual(expect.arrayContaining(stated));
      expect(stated).toEqual(expect.arrayContaining(ordersOf('AbilityUsed')));
    }
  });

  it('every order, death and finding has a step under its rule', () => {
    const used = new Set<string>();
    for (const { decisions, steps } of stories) {
      const told = new Set(
        steps.flatMap(({ phase, rule, actor, targets }) => [
          `${phase} ${rule} by ${actor}`,
          ...targets.map((seat) => `${phase} ${rule} on ${seat}`),
        ]),
      );
      const wanted: string[] = [];
      let phase = 0;
      for (const event of decisions.flatMap(({ events }) => events)) {
        if (event.type === 'PhaseBegan') phase = event.index;
        if (event.type === 'AbilityUsed') used.add(event.order.ability);
        if (event.type === 'AbilityUsed' || event.type === 'OrderStopped')
          wanted.push(`${phase} ${event.rule} by ${event.seat}`);
        if (event.type === 'SeatDied') wanted.push(`${phase} ${event.rule} on ${event.seat}`);
        if (event.type === 'Learned')
          wanted.push(`${phase} ${event.rule} ${event.finding.type === 'Named' ? 'on' : 'by'} ${event.seat}`);
      }
      expect(wanted.filter((key) => !told.has(key))).toEqual([]);
    }
    const { roles, commonGrants } = rulesetOf(ruleset);
    const abilities = [...roles.flatMap(({ grants }) => grants), ...commonGrants].map(({ ability }) => ability.code);
    expect(abilities.filter((code) => !used.has(code))).toEqual([]);
  });
});
