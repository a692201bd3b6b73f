export {
  BUILT_INS,
  builtInRulesets,
  FORMAT_1_DEFINITIONS,
  format1RulesetOf,
  rulesetOf,
} from './definition/built-in.js';
export { compile } from './definition/compile.js';
export type { Fault } from './definition/faults.js';
export type { Library } from './definition/resolve.js';
export type { Definition } from './definition/schema.js';
export { phraseOf, type Text } from './definition/terms.js';
export { winnersOf } from './engine/victory.js';
export type { Condition, Effect, Evidence, Purpose, Who } from './primitives/primitive.js';
export * from './table/chance.js';
export { deadlineRange, type TimeRange } from './table/clock.js';
export type * from './table/commands.js';
export { decide, requirePhase } from './table/decide.js';
export type * from './table/events.js';
export { evolve, evolveAll } from './table/evolve.js';
export type * from './table/findings.js';
export { takeHostFrom } from './table/host.js';
export { type Knowledge, knowledgeOf } from './table/knowledge.js';
export { grantFor, Legality, type Move, type Withheld, worksConfined } from './table/moves.js';
export { PERSONAS } from './table/personas.js';
export * from './table/phase-names.js';
export { Refusal } from './table/refusal.js';
export { checkRoles } from './table/role-lists.js';
export * from './table/ruleset.js';
export { rulingsOf } from './table/rulings.js';
export { fullHealth, resolveSettings, settingsOver } from './table/settings.js';
export {
  countOf,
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
export { hasModeratorChat, TABLE_RULES, tableRulesOf } from './table/table-rules.js';
export {
  CHAT_AFTER_GAME_MS,
  CLOCK_SKEW_MS,
  correctedDeadline,
  dueAt,
  endsEarly,
  SHORTEST_PATIENCE_MS,
} from './table/time.js';
export * from './table/vocabulary.js';
export * from './table/permissions.js';
