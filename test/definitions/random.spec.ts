// What is built on the rules must bear any definition that passes the checks. test/laws has the rules' own laws.
import { newShrewdBot, TURNS } from '#bots';
import { isRunning } from '#domain';
import { dossiersOf, noticeText, oddsOf, stepsOf } from '#projections';
import { LANGS } from '#words';
import { Dice } from '../kit/dice.js';
import { randomGame } from '../kit/random-games.js';
import { randomRoles, unlessRefused } from '../kit/random-choices.js';
import { rulesNamed, Table } from '../kit/table.js';
import { audiencesOf, law } from '../laws/kit.js';

const RANDOM = ['random'];

law(
  'every notice and audit step reads whole, in each language',
  20,
  (ruleset, seed) => {
    const { chronicle, decisions, ruleset: rules } = randomGame(ruleset, seed);
    const steps = stepsOf(rules, decisions, (id) => id);
    const texts = LANGS.flatMap((lang) => [
      ...chronicle.noticesOf('dispatches').map((notice) => noticeText(notice, lang)),
      ...steps.map(({ text }) => text(lang)),
    ]);
    expect(texts.filter((text) => text === '' || /undefined|null|NaN|\[object|[{}]/.test(text))).toEqual([]);
  },
  RANDOM,
);

law(
  "every viewer has dossiers, and each seat's odds add up to 1",
  20,
  (ruleset, seed) => {
    const { chronicle, game } = randomGame(ruleset, seed, { until: (table) => table.game.phase.index > 4 });
    for (const audience of game.phase.index > 0 ? audiencesOf(game) : []) {
      const snapshot = chronicle.snapshotOf(audience);
      const totals = oddsOf(snapshot).map((row) => row.reduce((sum, { chance }) => sum + chance, 0).toFixed(6));
      expect([dossiersOf(snapshot).length, totals]).toEqual([game.seats.length, game.seats.map(() => '1.000000')]);
    }
  },
  RANDOM,
);

law(
  'bots play it to its end, and give orders',
  15,
  (ruleset, seed) => {
    const dice = new Dice(seed);
    const names = randomRoles(dice, ruleset, 8, true).map((role, i) => role + i);
    const table = Table.dealt(rulesNamed(ruleset), names, { maxNights: 3 });
    const bots = names.map(() => newShrewdBot());
    while (isRunning(table.game.phase)) {
      const { index, kind } = table.game.phase;
      for (const turn of TURNS[kind as 'NIGHT' | 'DAY']) {
        for (const [i, name] of names.entries()) {
          if (table.game.phase.index > index || !table.game.seats[i]!.alive) continue;
          const intents = bots[i]!(table.snapshot(name), turn, () => dice.between(0, 999) / 1000);
          for (const intent of intents) unlessRefused(() => table.send(name, intent));
        }
      }
      if (table.game.phase.index === index) table.next();
    }
    expect(table.decisions.some(({ command }) => command.type === 'act')).toBe(true);
  },
  RANDOM,
);
