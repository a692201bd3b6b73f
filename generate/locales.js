import { readdirSync, readFileSync } from 'node:fs';
import { parse as parseMessage, TYPE } from '@formatjs/icu-messageformat-parser';
import { parse as parseYaml } from 'yaml';

const ABOUT = 'language.yaml';
const TYPES = { [TYPE.plural]: 'number', [TYPE.number]: 'number', [TYPE.select]: 'string | boolean' };

const read = (path) => parseYaml(readFileSync(path, 'utf8'), { schema: 'failsafe' }) ?? {};

/** The folders of locales/, English first. `lang` is the name in the API. */
export function readLanguages() {
  return readdirSync('locales', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name: folder }) => ({ folder, lang: folder.toUpperCase().replaceAll('-', '_') }))
    .map((language) => ({ ...language, ...read(`locales/${language.folder}/${ABOUT}`) }))
    .sort((a, b) => (b.lang === 'EN') - (a.lang === 'EN'));
}

function flatten(tree, prefix) {
  return Object.entries(tree).flatMap(([name, value]) =>
    typeof value === 'string' ? [[`${prefix}.${name}`, value]] : flatten(value, `${prefix}.${name}`),
  );
}

/** A language's messages by key: the file's name, then the path inside it. */
export function readMessages({ folder }) {
  const files = readdirSync(`locales/${folder}`).filter((file) => file.endsWith('.yaml') && file !== ABOUT);
  return new Map(files.flatMap((file) => flatten(read(`locales/${folder}/${file}`), file.replace(/\.yaml$/, ''))));
}

function* argumentsIn(elements) {
  for (const { type, value, options = {} } of elements) {
    if (type !== TYPE.literal && type !== TYPE.pound) yield [value, TYPES[type]];
    for (const option of Object.values(options)) yield* argumentsIn(option.value);
  }
}

/** The arguments of a message, each with a type if the message demands one. Throws if it is not ICU MessageFormat. */
export const argumentsOf = (message) => [...argumentsIn(parseMessage(message, { ignoreTag: true }))];
