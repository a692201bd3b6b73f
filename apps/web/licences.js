import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** The folder of the package that `file` belongs to, if it belongs to one. */
export const packageOf = (file) => /^.*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(file)?.[0];

/** The folders of these packages and of all that they depend on. */
export function withDependencies(folders) {
  const found = new Set(folders);
  for (const folder of found) {
    const { resolve } = createRequire(join(folder, 'package.json'));
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) {
      const places = resolve.paths(name).map((place) => join(place, name));
      found.add(places.find(existsSync));
    }
  }
  return [...found];
}

function noticeOf(folder) {
  const { name, version, license } = manifestOf(folder);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`# ${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** The terms of these packages, which ask to travel with their copies. */
export const licencesOf = (folders) => `${[...new Set(folders.map(noticeOf))].sort().join('\n\n\n')}\n`;
