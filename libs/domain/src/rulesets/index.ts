import { badInput } from '../table/refusal.js';
import type { Ruleset } from '../table/ruleset.js';
import { classic } from './classic/index.js';
import { noir } from './noir/index.js';

export const RULESETS: readonly Ruleset[] = [noir, classic];

export function rulesetOf(id: string): Ruleset {
  const ruleset = RULESETS.find((candidate) => candidate.id === id);
  if (ruleset) return ruleset;
  throw badInput('T3', 'setup.noSuchRuleset', { id, known: RULESETS.map((known) => known.id) });
}
