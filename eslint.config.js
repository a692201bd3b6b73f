import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.spec.ts', 'test/**'];
const MODULES = ['#api', '#bots', '#domain', '#event-store', '#projections', '#record', '#simulation'];
const NO_IO = { regex: '^(node:(?!crypto$|util$)|@nestjs/)', message: 'This library does no I/O.' };
const BY_PATH = { regex: '^\\.\\./.*/src/', message: 'Import another module by its #name.' };

/** Imports point one way: `folder` may use the `allowed` modules and no others. */
function imports(folder, allowed, ...patterns) {
  const barred = MODULES.filter((name) => !allowed.includes(name)).map((name) => ({ regex: `^${name}(/|$)` }));
  return {
    files: [`${folder}/src/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [...barred, BY_PATH, ...patterns] }] },
  };
}

const API_MODULES = ['#bots', '#domain', '#event-store', '#projections', '#record', '#simulation'];
/** What each folder of the API may import, besides the files at its root, which all share. */
const API_FOLDERS = {
  limits: [],
  identity: ['limits'],
  transport: ['limits', 'identity'],
  operations: ['limits', 'identity', 'transport'],
  web: ['transport'],
  catalogue: ['limits', 'identity'],
  games: ['limits', 'identity', 'catalogue'],
  balance: ['limits', 'catalogue', 'games'],
  audit: ['limits', 'identity', 'catalogue', 'games'],
  lists: ['limits', 'identity', 'catalogue', 'games'],
  records: ['limits', 'identity', 'catalogue', 'games', 'lists'],
  admin: ['limits', 'identity', 'catalogue', 'games', 'lists'],
};
/** The files at the API's root that put the folders together. */
const API_WIRING = ['app.module', 'platform.module', 'server', 'index', 'main', 'write-schema'];

function apiImports(files, allowed, ignores = []) {
  const folders = Object.keys(API_FOLDERS).filter((folder) => !allowed.includes(folder));
  const regex = `^(\\.\\.?/)+(${folders.join('|')})/|^(\\.\\.?/)+(${API_WIRING.join('|')})\\.js$`;
  const oneWay = { regex, message: 'The folders of the API point one way: see API_FOLDERS.' };
  return { ...imports('apps/api', API_MODULES, oneWay), files, ignores: [...TESTS, ...ignores] };
}

export default defineConfig(
  globalIgnores(['dist', 'coverage', 'data', '**/generated', 'apps/web/src/api/schema.d.ts']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{apps,libs}/*/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
  {
    files: ['bench/**', 'examples/**', 'generate/**', 'test/runner/**'],
    languageOptions: { globals: globals.nodeBuiltin },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  imports('libs/words', [], NO_IO),
  imports('libs/domain', [], NO_IO),
  imports('libs/projections', ['#domain'], NO_IO),
  imports('libs/record', ['#domain'], NO_IO),
  imports('libs/bots', ['#domain', '#projections'], NO_IO),
  imports('libs/simulation', ['#bots', '#domain', '#projections']),
  imports('libs/event-store', []),
  imports('apps/api', API_MODULES),
  apiImports(
    ['apps/api/src/*.ts'],
    [],
    API_WIRING.map((name) => `apps/api/src/${name}.ts`),
  ),
  Object.entries(API_FOLDERS).map(([folder, allowed]) =>
    apiImports([`apps/api/src/${folder}/**`], [folder, ...allowed]),
  ),
  imports('apps/cli', MODULES),
  imports('apps/web', []),
  {
    files: ['libs/domain/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'setTimeout', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
