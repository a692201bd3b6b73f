// Checks locales/, and makes of it the typed catalogues of libs/words and the API's `Lang`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { argumentsOf, readLanguages, readMessages } from '../locales.js';

const OUT = 'libs/words/src/generated';
/** A file's name picks its catalogue: the first whose prefix it has. Keys leave the prefix out. */
const PREFIXES = { web: 'web-', refusals: 'refusals-', server: '' };

const languages = readLanguages().map((language) => ({ ...language, messages: readMessages(language) }));
const faults = [];

/** The type of a message's values, which are the same in every language. */
function valuesOf(key) {
  const types = new Map();
  let expected;
  for (const { folder, messages } of languages) {
    const [area, ...path] = key.split('.');
    try {
      if (!messages.get(key)) throw new Error('the message is missing');
      const found = argumentsOf(messages.get(key));
      const names = [...new Set(found.map(([name]) => name))].sort().join(', ');
      expected ??= names;
      if (names !== expected) throw new Error(`its arguments are (${names}), and in English (${expected})`);
      for (const [name, type] of found) types.set(name, type ?? types.get(name));
    } catch ({ message }) {
      faults.push(`locales/${folder}/${area}.yaml, ${path.join('.')}: ${message}`);
    }
  }
  const fields = [...types].map(([name, type = 'Value']) => `${name}: ${type}`);
  return fields.length > 0 ? `[values: { ${fields.join('; ')} }]` : '[]';
}

function catalogue(prefix, keys) {
  const short = (key) => key.slice(prefix.length);
  const texts = ({ messages }) => Object.fromEntries(keys.map((key) => [short(key), messages.get(key)]));
  const byLang = Object.fromEntries(languages.map((language) => [language.lang, texts(language)]));
  return `import type { Messages } from '../catalogue.js';
import type { Value } from '../phrases.js';

export type Arguments = {
${keys.map((key) => `  '${short(key)}': ${valuesOf(key)};`).join('\n')}
};

export const MESSAGES: Messages = ${JSON.stringify(byLang, null, 2)};
`;
}

const keys = [...new Set(languages.flatMap(({ messages }) => [...messages.keys()]))];
const prefixOf = (key) => Object.values(PREFIXES).find((prefix) => key.startsWith(prefix));
const about = Object.fromEntries(languages.map(({ lang, name, locale }) => [lang, { name, locale }]));
const inEnglish = new Intl.DisplayNames('en', { type: 'language' });

mkdirSync(OUT, { recursive: true });
for (const [name, prefix] of Object.entries(PREFIXES)) {
  const own = keys.filter((key) => prefixOf(key) === prefix);
  writeFileSync(`${OUT}/${name}.ts`, catalogue(prefix, own));
}
writeFileSync(`${OUT}/languages.ts`, `export const LANGUAGES = ${JSON.stringify(about, null, 2)} as const;\n`);
writeFileSync(
  'apps/api/schema/lang.generated.graphql',
  `"A language that texts come in."
enum Lang {
${languages.map(({ folder, lang }) => `  "${inEnglish.of(folder)}."\n  ${lang}`).join('\n')}
}
`,
);

if (faults.length > 0) {
  console.error(faults.join('\n'));
  process.exit(1);
}
