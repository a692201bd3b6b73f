import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { URL, fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { licencesOf, packageOf, withDependencies } from './licences.js';

const at = (path) => fileURLToPath(new URL(path, import.meta.url));
const installed = (path) => at(`../../node_modules/${path}`);
const OUT = at('../../dist/web');

/** Copied as their makers built them, since bundling them would take most of the build's time. */
const PREBUILT = {
  'react.js': installed('react/umd/react.production.min.js'),
  'react-dom.js': installed('react-dom/umd/react-dom.production.min.js'),
  'graphiql.js': installed('graphiql/dist/index.umd.js'),
};

cpSync(at('public'), OUT, { recursive: true });
for (const [name, path] of Object.entries(PREBUILT)) cpSync(path, `${OUT}/assets/vendor/${name}`);

// The fonts that it embeds come without their licences, so the page uses ours.
const styles = readFileSync(installed('graphiql/dist/style.css'), 'utf8');
writeFileSync(`${OUT}/assets/vendor/graphiql.css`, styles.replace(/@font-face\s*\{[^}]*\}/g, ''));

const { metafile } = await build({
  entryPoints: { app: at('src/main.tsx'), console: at('src/console.ts'), editor: at('src/workshop/editor.ts') },
  outdir: `${OUT}/assets`,
  bundle: true,
  // Only the workshop loads it, when it opens.
  external: ['*/editor.js'],
  minify: true,
  metafile: true,
  format: 'esm',
  target: ['chrome120', 'firefox121', 'safari16.5'],
  loader: { '.woff2': 'file', '.woff': 'file', '.yaml': 'text' },
  assetNames: 'fonts/[name]',
  logLevel: 'warning',
});

const bundled = Object.keys(metafile.inputs).flatMap((file) => packageOf(file) ?? []);
const prebuilt = withDependencies(Object.values(PREBUILT).map(packageOf));
writeFileSync(`${OUT}/assets/licences.txt`, licencesOf([...new Set(bundled), ...prebuilt]));
