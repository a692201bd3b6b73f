import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'esbuild';
import { parse, stringify } from 'yaml';
import { tempDir } from '../kit/index.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PARTS = [
  'package.json',
  'tsconfig.base.json',
  'generate',
  'locales',
  'rulesets',
  'examples',
  'apps',
  'libs',
  'dist',
];

const filesIn = (folder: string) => readdirSync(folder, { recursive: true, encoding: 'utf8' });
const marked = (_: unknown, value: unknown) => (typeof value === 'string' ? `⟦${value}⟧` : value);

/** A copy of the built project with one more folder, locales/qaa: Russian, with every message in ⟦brackets⟧. */
export function projectWithMadeUpLanguage() {
  const root = tempDir();
  for (const part of PARTS) cpSync(`${ROOT}${part}`, `${root}/${part}`, { recursive: true });
  symlinkSync(`${ROOT}node_modules`, `${root}/node_modules`);

  const folder = `${root}/locales/qaa`;
  cpSync(`${root}/locales/ru`, folder, { recursive: true });
  for (const file of filesIn(folder).filter((name) => name.endsWith('.yaml'))) {
    const texts = parse(readFileSync(`${folder}/${file}`, 'utf8'), marked, { schema: 'failsafe' });
    writeFileSync(`${folder}/${file}`, stringify(texts));
  }
  writeFileSync(`${folder}/language.yaml`, 'name: Bracketese\nlocale: ru\n');

  const node = (script: string) => execFileSync(process.execPath, [script], { cwd: root, stdio: 'pipe' });
  return {
    root,
    node,
    cli: `${root}/dist/apps/cli/src/main.js`,

    /** As `npm run build` does for the server, but compiling only the generated files, which is much quicker. */
    build() {
      node('generate/run.js');
      for (const file of filesIn(`${root}/libs`).filter((name) => /generated.*\.ts$/.test(name))) {
        const { code } = transformSync(readFileSync(`${root}/libs/${file}`, 'utf8'), { loader: 'ts' });
        writeFileSync(`${root}/dist/libs/${file.replace(/ts$/, 'js')}`, code);
      }
    },
  };
}
