import { builtInRulesets } from '#domain';
import { Chronicle, noticeText, stepsOf } from '#projections';
import { LANGS } from '#words';
import { randomGame } from '../kit/random-games.js';
import { Table } from '../kit/table.js';

it('tells of each order and ballot, whether or not it stood, with who gave it and when', () => {
  const table = Table.dealt('classic', ['boss', 'commissioner', 'doctor', 'civilian', 'thief']);
  const first = table.decisions.length;
  table.act('doctor', 'heal', ['boss']);
  table.act('commissioner', 'check', ['boss']);
  table.act('doctor', 'heal', ['thief']);
  table.send('commissioner', { type: 'retract', ability: 'check', via: null });
  table.next();
  table.vote('doctor', 'thief');
  table.vote('boss', 'doctor');
  table.vote('doctor', 'boss');
  table.send('boss', { type: 'vote', target: null });
  table.send({ kind: 'admin' }, { type: 'endGame' });

  // A command's time is its number among those above.
  const decisions = table.decisions.map((decision, i) => ({ ...decision, at: i - first + 1 }));
  const steps = stepsOf(table.ruleset, decisions, (id) => id).filter(({ phase, actor }) => phase > 0 && actor);
  expect(
    steps.map(
      ({ at, rule, actor, targets, ability, text }) => `${at} ${rule} ${actor}>${targets} ${ability} ${text('EN')}`,
    ),
  ).toMatchInlineSnapshot(`
   [
     "1 T7 3>1 null doctor (Doctor) gives an order that will not stand: Heal → boss.",
     "3 T7 3>1 null doctor (Doctor) replaces the order Heal → boss with Heal → thief.",
     "2 T7 2>1 null commissioner (Commissioner) gives an order that will not stand: Check → boss.",
     "4 T7 2>1 null commissioner (Commissioner) retracts the order: Check → boss.",
     "3 C9 3>5 heal doctor (Doctor) uses Heal on thief (Thief).",
     "6 T10 3>5 null doctor (Doctor) votes against thief (Thief), for now.",
     "8 T10 3>5 null doctor (Doctor) moves their vote from thief (Thief) to boss (Boss).",
     "7 T10 1>3 null boss (Boss) votes against doctor (Doctor), for now.",
     "9 T10 1>3 null boss (Boss) withdraws their vote against doctor (Doctor).",
     "8 T10 3>1 null doctor (Doctor) votes against boss (Boss).",
   ]
  `);
});

it.each(builtInRulesets().map(({ id }) => id))(
  "in %s, no player's text breaks a line or turns a sentence round",
  (id) => {
    const hostile = 'علي\u2069\u202e\r\nx\u2028';
    const tamed = '\u2068علي ⏎ x ⏎ \u2069';
    const texts = Array.from({ length: 8 }, (_, seed) => randomGame(id, `hostile ${seed}`)).flatMap(
      ({ ruleset, decisions, game }) => {
        const chronicle = new Chronicle(
          () => hostile,
          () => ruleset,
        );
        for (const decision of decisions) chronicle.record(decision, () => 'seal');
        const notices = new Set(game.seats.flatMap(({ number }) => chronicle.noticesOf(number)));
        const steps = stepsOf(ruleset, decisions, () => hostile);
        return LANGS.flatMap((lang) => [
          ...[...notices].map((notice) => noticeText(notice, lang)),
          ...steps.map(({ text }) => text(lang)),
        ]);
      },
    );
    expect(texts.filter((text) => text.includes(tamed)).length).toBeGreaterThan(texts.length / 2);
    expect(
      texts.filter((text) => /[\p{Cc}\p{Zl}\p{Bidi_Control}\p{sc=Arab}]/u.test(text.replaceAll(tamed, ''))),
    ).toEqual([]);
  },
);
