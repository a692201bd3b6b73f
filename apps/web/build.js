import { cpSync } from 'node:fs';
import { URL, fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const at = (path) => fileURLToPath(new URL(path, import.meta.url));
const OUT = at('../../dist/web');

/** Copied as their makers built them, since bundling them would take most of the build's time. */
const PREBUILT = {
  'react.js': 'react/umd/react.production.min.js',
  'react-dom.js': 'react-dom/umd/react-dom.production.min.js',
  'graphiql.js': 'graphiql/dist/index.umd.js',
  'graphiql.css': 'graphiql/dist/style.css',
};

/** Their terms ask that these travel with the copies. */
const LICENCES = [
  'preact',
  '@preact/signals',
  'react',
  'graphql-ws/LICENSE.md',
  '@fontsource-variable/golos-text',
  '@fontsource-variable/playfair-display',
  '@fontsource/pt-mono',
];

const installed = (path) => at(`../../node_modules/${path}`);

cpSync(at('public'), OUT, { recursive: true });
for (const [name, path] of Object.entries(PREBUILT)) cpSync(installed(path), `${OUT}/assets/vendor/${name}`);
for (const path of LICENCES) {
  const [name, file = 'LICENSE'] = path.split(/\/(?=LICENSE)/);
  cpSync(installed(`${name}/${file}`), `${OUT}/assets/licences/${name}.txt`);
}

await build({
  entryPoints: { app: at('src/main.tsx'), console: at('src/console.ts') },
  outdir: `${OUT}/assets`,
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['chrome120', 'firefox121', 'safari16.5'],
  loader: { '.woff2': 'file', '.woff': 'file' },
  assetNames: 'fonts/[name]',
  logLevel: 'warning',
});
