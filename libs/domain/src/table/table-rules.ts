import { illegal } from './refusal.js';
import type { Header, Ruling } from './vocabulary.js';

/** The rules of the table that differ between releases. A game stores them, and is played and verified by its own. */
export interface TableRules {
  /** H2: deadlines can be set, and the game paused. */
  readonly clockControl: boolean;
  /** H3: how long a game waits for a command. */
  readonly patienceSeconds: number;
  /** H3: the same without a moderator, for a listed lobby or a game with one human. */
  readonly shortPatienceSeconds: number;
  /** H3: a game is not abandoned while a deadline is pending. */
  readonly waitsForDeadline: boolean;
  /** H3: a moderated game pauses when its last living human leaves it to the bots. */
  readonly pausesForBots: boolean;
  /** H4: the host's office can be taken or handed on, a dead host has no powers, and anybody calls the rematch. */
  readonly hostOffice: boolean;
  /** H5: a removal closes an unlisted game too, and can be undone. */
  readonly lastingBars: boolean;
  /** H6: a moderator mutes seats, and hands on those whose player is present. */
  readonly substitutes: boolean;
  /** H7: the living are not told when the dead leave or return. */
  readonly silentDead: boolean;
  /** H8: the rulings that every ruleset has, besides its own. */
  readonly rulings: readonly Ruling[];
  /** H8: a ruling can have a reason, and be withdrawn. */
  readonly rulingsWithdrawn: boolean;
  /** H9: the moderator has a chat with each seat, and may act for it. */
  readonly moderatorChat: boolean;
  /** H10: a ballot can be for nobody. */
  readonly ballotsForNobody: boolean;
  /** T12: the game is a draw once its deal, phases' ends and instant abilities have brought more events. Null: never. */
  readonly mostEvents: number | null;
}

export const DAY_SECONDS = 24 * 60 * 60;

/** What a new game is created with. */
export const TABLE_RULES: TableRules = {
  clockControl: true,
  patienceSeconds: 14 * DAY_SECONDS,
  shortPatienceSeconds: DAY_SECONDS,
  waitsForDeadline: true,
  pausesForBots: true,
  hostOffice: true,
  lastingBars: true,
  substitutes: true,
  silentDead: true,
  rulings: ['SPARE', 'BLOCK', 'REVIVE'],
  rulingsWithdrawn: true,
  moderatorChat: true,
  ballotsForNobody: true,
  mostEvents: 10_000,
};

/** Lichina 1.0.0 stored no table rules, and played by these. */
const FIRST_TABLE_RULES: TableRules = {
  clockControl: false,
  patienceSeconds: DAY_SECONDS,
  shortPatienceSeconds: DAY_SECONDS,
  waitsForDeadline: false,
  pausesForBots: false,
  hostOffice: false,
  lastingBars: false,
  substitutes: false,
  silentDead: false,
  rulings: [],
  rulingsWithdrawn: false,
  moderatorChat: false,
  ballotsForNobody: false,
  mostEvents: null,
};

export const tableRulesOf = ({ header }: { readonly header: Header }): TableRules => header.table ?? FIRST_TABLE_RULES;

export const hasModeratorChat = (game: { readonly header: Header }): boolean =>
  game.header.moderated && tableRulesOf(game).moderatorChat;

type Switch = { [Name in keyof TableRules]: TableRules[Name] extends boolean ? Name : never }[keyof TableRules];

export function requireTableRule(game: { readonly header: Header }, name: Switch, rule: string): void {
  if (!tableRulesOf(game)[name]) throw illegal(rule, 'hosting.olderRules');
}
