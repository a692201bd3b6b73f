import { compile, type Ruleset, type Settings } from '#domain';
import { readDefinition } from '#domain/format';
import { type News, Scenario } from '../rules/kit.js';

/** Each fault as "line path: message". */
export const faultsOf = (text: string, lang: 'EN' | 'RU' = 'EN'): string[] =>
  readDefinition(text).faults.map(({ line, path, message }) => `${line} ${path}: ${message(lang)}`);

export function rulesFrom(text: string): Ruleset {
  const { definition } = readDefinition(text);
  if (!definition) throw new Error(faultsOf(text).join('\n'));
  return compile(definition, 'house');
}

/** A game in which deaths show no role. */
export const gameOf = (ruleset: Ruleset | string, names: string, settings: Partial<Settings> = {}, seed?: string) =>
  new Scenario(ruleset, names, { revealRolesOnDeath: false, ...settings }, seed);

/** What the players were told, but for the dead's own news of their deaths. */
export const heard = ({ moderator: _, ...news }: News): News =>
  Object.fromEntries(
    Object.entries(news)
      .map(([who, lines]) => [who, lines.filter((line) => line !== 'SelfChanged health=0')] as const)
      .filter(([, lines]) => lines.length > 0),
  );

export const deaths = (...names: string[]): News => ({ all: names.map((name) => `Died @${name}`) });
