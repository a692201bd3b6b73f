// Module hooks that let Node import the TypeScript source.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformFileSync } from '@swc/core';
import { SWC_OPTIONS } from './swc-options.js';

const isTypeScript = (url = '') => url.split('?')[0].endsWith('.ts');

export function resolve(specifier, { conditions, parentURL }, nextResolve) {
  const source = specifier.replace(/\.js$/, '.ts');
  const hasSource = isTypeScript(parentURL) && source.startsWith('.') && existsSync(new URL(source, parentURL));
  return nextResolve(hasSource ? source : specifier, { conditions: ['lichina-source', ...conditions] });
}

export function load(url, context, nextLoad) {
  if (!isTypeScript(url)) return nextLoad(url, context);
  const { code } = transformFileSync(fileURLToPath(url), { ...SWC_OPTIONS, sourceMaps: 'inline' });
  return { format: 'module', source: code, shortCircuit: true };
}
