import type { Faction } from './vocabulary.js';

/** What a phase's end can tell one seat in private. */
export interface Findings {
  RoleLearned: { ability: string; seat: number; role: string };
  GuisesLearned: { ability: string; seat: number; guises: readonly string[] };
  FactionLearned: { ability: string; seat: number; faction: Faction };
  SuspectsLearned: { ability: string; victim: number | null; suspects: readonly number[] };
  Compared: { seats: readonly number[]; equal: boolean };
  Answered: { ability: string; seat: number; yes: boolean };
  CardsCounted: { ability: string; counts: readonly number[] };
  /** The rest is for the seat's moves: the day on which it is silenced, or the uses that it was given. */
  Affected: { ability: string; silencedIn?: number; granted?: string; uses?: number };
  Blocked: object;
  Threatened: object;
  Named: { role: string };
}

export type Finding = { [Type in keyof Findings]: Readonly<{ type: Type } & Findings[Type]> }[keyof Findings];
