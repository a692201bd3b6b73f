import { roleOf, type Ruleset, seatAt, type Team } from '#domain';
import { inline, type Phrase, phrase, say, sentences } from '#words';
import type { TableWords } from './table-words.js';

/** The team that has won as a whole, if any has. `roles` are the true ones, in seat order. */
export function winningTeam(ruleset: Ruleset, winners: readonly number[], roles: readonly string[]): Team | undefined {
  const teams = roles.map((role) => roleOf(ruleset, role).team);
  const hasWon = (team: Team): boolean => teams.every((held, i) => held !== team || winners.includes(i + 1));
  return teams.find((team) => team.wins !== 'never' && !team.eachAlone && hasWon(team));
}

/** Names the winning team and its seats, and then whoever has won in their own way. */
export function victoryText(winners: readonly number[], roles: readonly string[], words: TableWords): Phrase {
  const { ruleset } = words.scene;
  const team = winningTeam(ruleset, winners, roles);
  const members = winners.filter((seat) => roleOf(ruleset, seatAt(roles, seat)).team === team);
  const loners = winners
    .filter((seat) => !members.includes(seat))
    .map((seat) => words.holder(seat, seatAt(roles, seat)));
  const others = { names: loners, count: loners.length };
  if (!team) return phrase('notices.end.loners', others);

  const { faction, name } = team;
  const names = words.names(members);
  // A faction's own name can be fitted into a sentence. A host's name for a team cannot be declined.
  const isFaction = faction !== 'NEUTRAL' && name('EN') === say('EN', 'common.faction', { faction });
  return sentences(
    isFaction
      ? phrase(`notices.end.${faction}`, { names })
      : phrase('notices.end.team', { team: (lang) => inline(name(lang)), names }),
    loners.length > 0 && phrase('notices.end.also', others),
  );
}
