import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/**
 * The schema's source: every file of apps/api/schema. Keep it to Latin letters: with a single other one, V8 holds
 * the fields' names, and so every answer, at two bytes a character.
 */
export function readTypeDefs(): string {
  const folder = dirname(createRequire(import.meta.url).resolve('#root/apps/api/schema/base.graphql'));
  return readdirSync(folder)
    .filter((file) => file.endsWith('.graphql'))
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n');
}
