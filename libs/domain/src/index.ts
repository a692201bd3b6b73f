export { isSinful } from './rulesets/classic/roles/priest.js';
export { RULESETS, rulesetOf } from './rulesets/index.js';
export { NOIR_QUOTAS, type Quota } from './rulesets/noir/default-roles.js';
export { PERSONAS } from './rulesets/noir/personas.js';
export { guisesOf } from './rulesets/noir/resolution.js';
export * from './table/chance.js';
export { deadlineRange, type TimeRange } from './table/clock.js';
export type * from './table/commands.js';
export { checkRoles, RULES_VERSION, SETTING_RANGES } from './table/create.js';
export { fullHealth } from './table/deal.js';
export { decide, requirePhase } from './table/decide.js';
export type * from './table/events.js';
export { evolve, evolveAll } from './table/evolve.js';
export type * from './table/findings.js';
export { takeHostFrom } from './table/host.js';
export { type Knowledge, knowledgeOf, type PublicSeat } from './table/knowledge.js';
export { grantFor, Legality, type Move, worksConfined } from './table/moves.js';
export * from './table/phase-names.js';
export { Refusal } from './table/refusal.js';
export { type Ability, catalogueOf, type Listed, type Role, roleOf, type Ruleset } from './table/ruleset.js';
export { rulingsOf } from './table/rulings.js';
export {
  type Ending,
  type Game,
  isClosed,
  isMasked,
  isMember,
  isModerator,
  isShutOut,
  living,
  type Seat,
  seatOf,
} from './table/state.js';
export { hasModeratorChat, TABLE_RULES, type TableRules, tableRulesOf } from './table/table-rules.js';
export {
  CHAT_AFTER_GAME_MS,
  CLOCK_SKEW_MS,
  correctedDeadline,
  dueAt,
  endsEarly,
  SHORTEST_PATIENCE_MS,
} from './table/time.js';
export * from './table/vocabulary.js';
export * from './table/voice.js';
