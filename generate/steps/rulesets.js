// Makes the built-in definitions of rulesets/, with their words in every language, into source of libs/domain.
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import { readLanguages } from '../locales.js';

const OUT = 'libs/domain/src/definition/generated';
/** In the order of the catalogue. */
const IDS = ['noir', 'classic', 'gallery'];

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '{}');
const idsIn = (folder) => readdirSync(folder).flatMap((file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? []);
const folders = readLanguages()
  .slice(1)
  .map(({ folder }) => folder);
const translationOf = (id, folder) => `locales/${folder}/rulesets/${id}.yaml`;

/** Every string under these keys is a text. */
const TEXT_KEYS = ['name', 'description', 'says'];
/** A counter's name is a code. */
const isCode = (path) => path.at(-2) === 'counter';

/** Gives each English text its translations, which stand at the same path in their own files. */
function translated(node, others, path, missing) {
  if (typeof node === 'string' && path.some((key) => TEXT_KEYS.includes(key)) && !isCode(path)) {
    for (const [folder, text] of others) if (typeof text !== 'string') missing(folder, path);
    return { en: node, ...Object.fromEntries(others) };
  }
  if (typeof node !== 'object' || node === null || Array.isArray(node)) return node;
  const inside = (key) => others.map(([folder, other]) => [folder, other?.[key]]);
  return Object.fromEntries(
    Object.keys(node).map((key) => [key, translated(node[key], inside(key), [...path, key], missing)]),
  );
}

const frozen = idsIn('rulesets/format-1');
const inputs = [
  new URL(import.meta.url),
  ...IDS.flatMap((id) => [`rulesets/${id}.yaml`, ...folders.map((folder) => translationOf(id, folder))]),
  ...frozen.map((id) => `rulesets/format-1/${id}.yaml`),
];
const stamp = `// Generated from rulesets/ and locales/: ${hash('sha256', [...folders, ...inputs.map(read)].join())}\n`;

if (!read(`${OUT}/rulesets.ts`).startsWith(stamp)) {
  const faults = [];
  // A slot is a code, though `slot: 1` reads as a number.
  const load = (path) => parse(read(path), (key, value) => (key === 'slot' ? String(value) : value));
  const sourceOf = (id) =>
    translated(
      load(`rulesets/${id}.yaml`),
      folders.map((folder) => [folder, load(translationOf(id, folder))]),
      [],
      (folder, path) => faults.push(`${translationOf(id, folder)}, ${path.join('.')}: the text is missing`),
    );
  const constant = (name, ids, valueOf) => {
    const json = JSON.stringify(Object.fromEntries(ids.map((id) => [id, valueOf(id)])));
    return `export const ${name} = JSON.parse(${JSON.stringify(json)}) as Record<string, unknown>;\n`;
  };
  const source =
    constant('SOURCES', IDS, sourceOf) +
    constant('FORMAT_1_SOURCES', frozen, (id) => load(`rulesets/format-1/${id}.yaml`));
  if (faults.length > 0) throw new Error(faults.join('\n'));
  mkdirSync(OUT, { recursive: true });
  writeFileSync(`${OUT}/rulesets.ts`, stamp + source);
}
