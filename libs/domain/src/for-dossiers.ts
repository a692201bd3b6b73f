// What the dossiers still ask for by name.
import { rulesetOf } from './definition/built-in.js';
import type { Role } from './table/ruleset.js';

export const isSinful = ({ faction, tags }: Role): boolean => faction === 'MAFIA' || tags.includes('sinful');
export const NOIR_QUOTAS = rulesetOf('noir').defaultLists;
