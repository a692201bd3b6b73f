import { ordinal, rate, rating } from 'openskill';

export interface Entrant {
  readonly account: string;
  readonly won: boolean;
  readonly left: boolean;
}

export interface Standing {
  readonly account: string;
  readonly played: number;
  readonly won: number;
  readonly left: number;
  readonly rating: number;
}

type Skill = ReturnType<typeof rating>;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/**
 * OpenSkill sums a team's skills, and so would take nine townsfolk for sure winners against three Mafia. The rules
 * make up for numbers, so the smaller team is filled with players of its own average.
 */
function filled(team: readonly Skill[], size: number): Skill[] {
  const average = { mu: mean(team.map(({ mu }) => mu)), sigma: mean(team.map(({ sigma }) => sigma)) };
  return Array.from({ length: size }, (_, i) => team[i] ?? average);
}

/** Best first, from games in the order of their ends (H14). A game is its winners against the rest. */
export function standingsOf(games: readonly (readonly Entrant[])[]): Standing[] {
  const rows = new Map<string, { played: number; won: number; left: number; skill: Skill }>();
  for (const entrants of games) {
    const players = entrants.map(({ account, won, left }) => {
      const row = rows.get(account) ?? { played: 0, won: 0, left: 0, skill: rating() };
      rows.set(account, row);
      row.played += 1;
      row.won += Number(won);
      row.left += Number(left);
      return row;
    });
    const teams = [true, false].map((won) => players.filter((_, i) => entrants[i]?.won === won));
    const size = Math.max(...teams.map(({ length }) => length));
    if (size === players.length) continue;
    const rated = rate(
      teams.map((team) =>
        filled(
          team.map(({ skill }) => skill),
          size,
        ),
      ),
    );
    for (const [t, team] of teams.entries()) for (const [i, row] of team.entries()) row.skill = rated[t]?.[i] as Skill;
  }
  return [...rows]
    .map(([account, { skill, ...figures }]) => ({ account, ...figures, rating: ordinal(skill) }))
    .sort((a, b) => b.rating - a.rating || b.won - a.won || a.left - b.left || (a.account < b.account ? -1 : 1));
}
