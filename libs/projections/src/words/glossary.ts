import { type Faction, roleOf, type Ruleset } from '#domain';
import { classic } from './classic/index.js';
import type { Entries, Entry, RulesetEntry } from './entry.js';
import { type Lang, type Phrase, sentences } from './language.js';
import { noir } from './noir/index.js';
import { PERSONA_NAMES } from './noir/personas.js';

const FACTIONS: Readonly<Record<Faction, Phrase>> = {
  MAFIA: { EN: 'Mafia', RU: 'Мафия' },
  LAW: { EN: 'Law', RU: 'Закон' },
  TOWN: { EN: 'Town', RU: 'Мирные' },
  NEUTRAL: { EN: 'Neutral', RU: 'Нейтралы' },
};

function withAllAbilities(ruleset: RulesetEntry): RulesetEntry {
  const ofRoles = Object.values(ruleset.roles).flatMap(({ abilities }) => Object.entries(abilities ?? {}));
  const abilities: Entries = { ...Object.fromEntries(ofRoles), ...ruleset.abilities };
  return { ...ruleset, abilities };
}

const GLOSSARIES = { noir: withAllAbilities(noir), classic: withAllAbilities(classic) };

function lookUp<T>(entries: Readonly<Record<string, T>>, code: string): T {
  const entry = entries[code];
  if (!entry) throw new RangeError(`There are no words for ${code}`);
  return entry;
}

const glossaryOf = (ruleset: Ruleset): RulesetEntry => lookUp(GLOSSARIES, ruleset.id);
const role = (ruleset: Ruleset, code: string): Entry => lookUp(glossaryOf(ruleset).roles, code);
const ability = (ruleset: Ruleset, code: string): Entry => lookUp(glossaryOf(ruleset).abilities, code);

export const rulesetName = (ruleset: Ruleset, lang: Lang): string => glossaryOf(ruleset)[lang][0];
export const rulesetDescription = (ruleset: Ruleset, lang: Lang): string => glossaryOf(ruleset)[lang][1];
export const roleName = (ruleset: Ruleset, code: string, lang: Lang): string => role(ruleset, code)[lang][0];
export const abilityName = (ruleset: Ruleset, code: string, lang: Lang): string => ability(ruleset, code)[lang][0];
export const abilityDescription = (ruleset: Ruleset, code: string, lang: Lang): string =>
  ability(ruleset, code)[lang][1];
export const personaName = (code: string, lang: Lang): string => lookUp(PERSONA_NAMES, code)[lang];
export const factionName = (faction: Faction, lang: Lang): string => FACTIONS[faction][lang];

/** What the role does, and how it wins. */
export function roleDescription(ruleset: Ruleset, code: string, lang: Lang): string {
  const { faction } = roleOf(ruleset, code);
  return sentences(role(ruleset, code)[lang][1], glossaryOf(ruleset).goals[faction]?.[lang]);
}
