import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { BUILT_INS, type Definition, FORMAT_1_DEFINITIONS, format1RulesetOf } from '#domain';
import { digestsOf } from './digests.js';

/** `FROZEN=all` plays every game, as CI does. Otherwise one in twenty is played. */
const STRIDE = process.env.FROZEN === 'all' ? 1 : 20;

const read = (name: string) => readFileSync(new URL(name, import.meta.url));
const fields = JSON.parse(read('fields.json').toString());

/**
 * Seeded random games that 1.0.0 played: one a line, as its seed, its digests, and its commands, each with the time
 * since the one before. These files never change.
 */
function* gamesOf(ruleset: string) {
  const lines = brotliDecompressSync(read(`${ruleset}.jsonl.br`))
    .toString()
    .split('\n');
  for (let i = 0; i < lines.length; i += STRIDE) {
    const { seed, digests, commands } = JSON.parse(lines[i]!);
    let at = 0;
    yield { seed, digests, causes: commands.map(([wait, command]) => ({ command, at: (at += wait) })) };
  }
}

test.each(['classic', 'noir'])('games of %s are decided and told as 1.0.0 did', (ruleset) => {
  const games = [...gamesOf(ruleset)];
  expect(games).toHaveLength(1500 / STRIDE);
  for (const { seed, digests, causes } of games)
    expect({ seed, ...digestsOf(format1RulesetOf(ruleset), causes, fields) }).toEqual({ seed, ...digests });
});

test.each(['classic', 'noir'])(
  "today's %s differs from the frozen one only in its words and ready-made lists",
  (id) => {
    // As text, since the order of keys can change a game.
    const rulesIn = ({ defaultLists, setups, ...rules }: Definition) =>
      JSON.stringify(rules, (_, value) => (value?.en ? 'words' : value), 1);
    expect(rulesIn(BUILT_INS.get(id)!)).toBe(rulesIn(FORMAT_1_DEFINITIONS.get(id)!));
  },
);
