import { readFileSync } from 'node:fs';
import { decide, evolveAll, format1RulesetOf, type Game } from '#domain';
import { Chronicle } from '#projections';
import { canonicalJson, EMPTY_HEAD, openText, readChapters, type Row, sealOf, textIdOf } from '#record';
import { RULESET_IDS } from '../kit/random-games.js';
import { audiencesOf } from './kit.js';

/** The fields that each notice had in 1.0.0. */
const FIELDS = JSON.parse(readFileSync(new URL('../frozen/fields.json', import.meta.url), 'utf8'));

/** Every author in these games has this key. */
const KEY = Buffer.alloc(32, 7);

/** Games as format 1 stores them. These files never change. */
const rowsOf = (game: string): Row[] =>
  readFileSync(new URL(`format-1/${game}.tsv`, import.meta.url), 'utf8')
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => {
      const [type, data, metadata] = line.split('\t') as [string, string, string];
      return { type, data, metadata };
    });

test('the stored games hold all 58 types of event of format 1 between them', () => {
  const stored = new Set(RULESET_IDS.flatMap(rowsOf).map(({ type }) => type));
  expect(stored.size).toBe(58);
});

test.each(RULESET_IDS)('a game of %s stored in format 1 opens, and tells what it told', (game) => {
  const texts = new Map<string, string>();
  const chronicle = new Chronicle(
    (id) => texts.get(id)!,
    () => format1RulesetOf(game),
  );
  for (const chapter of readChapters(EMPTY_HEAD, rowsOf(game))) {
    for (const stored of Object.values(chapter.texts ?? {})) {
      const open = openText(stored, () => KEY)!;
      texts.set(textIdOf(open), open.text);
    }
    chronicle.record(chapter, () => sealOf('salt', chapter.head));
  }

  const published = chronicle.noticesOf('spectator');
  const lines = audiencesOf(chronicle.game).flatMap((audience) =>
    chronicle
      .noticesOf(audience)
      .filter((notice) => audience === 'spectator' || !published.includes(notice))
      .map((notice) => `${audience} ${canonicalJson(JSON.parse(JSON.stringify(notice, FIELDS[notice.type])))}`),
  );
  expect(lines.join('\n')).toMatchSnapshot();
});

test.each(RULESET_IDS)('a stored game of %s is decided as it was', (name) => {
  const chapters = readChapters(EMPTY_HEAD, rowsOf(name));
  let game: Game | undefined;
  for (const chapter of chapters) {
    const after = evolveAll(game, chapter);
    expect(decide(format1RulesetOf(name), game, chapter)).toEqual(chapter.events);
    game = after;
  }
  expect(game?.ending?.outcome).toBe('WON');
});
