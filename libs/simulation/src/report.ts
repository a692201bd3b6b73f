import { ascending, type Faction, roleOf, type Ruleset } from '#domain';
import type { Result, Series } from './game.js';

/** A share, with its 95% confidence interval. */
export interface Rate {
  readonly count: number;
  readonly of: number;
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

export interface RoleReport {
  readonly role: string;
  readonly faction: Faction;
  /** Of the games that it was dealt in. */
  readonly wins: Rate;
  /** Its wins in which no other faction than the Neutrals shared, of all games. */
  readonly endsGame: Rate;
}

export interface SeriesReport {
  readonly seats: number;
  readonly games: number;
  /** Every faction of the ruleset. */
  readonly factions: readonly { readonly faction: Faction; readonly wins: Rate }[];
  readonly draws: Rate;
  readonly timeouts: Rate;
  /** The Mafia's share of the games that they or the Law (the Town) won. */
  readonly mafiaShare: Rate;
  readonly roles: readonly RoleReport[];
  /** `games[i]` ended in Night or Day i + 1. */
  readonly nights: { readonly mean: number; readonly games: readonly number[] };
}

export interface Report extends Omit<Series, 'seats'> {
  readonly ruleset: string;
  readonly series: readonly SeriesReport[];
}

const Z = 1.959964;

/** Wilson's interval, which holds near 0 and 1 too. */
export function rateOf(count: number, of: number): Rate {
  if (of === 0) return { count, of, rate: 0, low: 0, high: 1 };
  const middle = (count + Z ** 2 / 2) / (of + Z ** 2);
  const margin = (Z / (of + Z ** 2)) * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4);
  return { count, of, rate: count / of, low: Math.max(0, middle - margin), high: Math.min(1, middle + margin) };
}

class Counts<Key> extends Map<Key, number> {
  add(key: Key): void {
    this.set(key, this.of(key) + 1);
  }

  of(key: Key): number {
    return this.get(key) ?? 0;
  }
}

/** Sums up the games of one series, in whatever order they come. */
export class Scoreboard {
  games = 0;
  private readonly endings = new Counts<string>();
  private readonly lengths = new Counts<number>();
  private readonly dealt = new Counts<string>();
  private readonly won = new Counts<string>();
  private readonly ended = new Counts<string>();

  constructor(
    private readonly ruleset: Ruleset,
    private readonly seats: number,
  ) {}

  /** A role counts once a game, and has won it if any seat that was dealt it has. */
  add(...results: readonly Result[]): void {
    for (const { roles, outcome, winners, faction, nights } of results) {
      this.games += 1;
      this.endings.add(faction ?? outcome);
      this.lengths.add(nights);
      for (const role of new Set(roles)) this.dealt.add(role);
      for (const role of new Set(roles.filter((_, i) => winners.includes(i + 1)))) {
        this.won.add(role);
        if (faction === 'NEUTRAL' && roleOf(this.ruleset, role).faction === faction) this.ended.add(role);
      }
    }
  }

  report(): SeriesReport {
    const { games, endings, lengths, ruleset, seats } = this;
    const share = (ending: string): Rate => rateOf(endings.of(ending), games);
    const byLength = Array.from({ length: Math.max(0, ...lengths.keys()) }, (_, i) => lengths.of(i + 1));
    return {
      seats,
      games,
      factions: [...new Set(ruleset.roles.map(({ faction }) => faction))].map((faction) => ({
        faction,
        wins: share(faction),
      })),
      draws: share('DRAW'),
      timeouts: share('TIMEOUT'),
      mafiaShare: rateOf(endings.of('MAFIA'), endings.of('MAFIA') + endings.of('LAW') + endings.of('TOWN')),
      roles: ascending(this.dealt.keys()).map((role) => ({
        role,
        faction: roleOf(ruleset, role).faction,
        wins: rateOf(this.won.of(role), this.dealt.of(role)),
        endsGame: rateOf(this.ended.of(role), games),
      })),
      nights: { mean: byLength.reduce((sum, count, i) => sum + count * (i + 1), 0) / games, games: byLength },
    };
  }
}
