import type { Test } from '../primitives/primitive.js';
import { Draft } from '../table/draft.js';
import { type RoleWin, type Ruleset, sideOf, type Team } from '../table/ruleset.js';
import { type Game, living, type Seat } from '../table/state.js';
import { numbersOf } from '../table/vocabulary.js';
import { unaskedAction } from './action.js';
import { Resolution } from './resolution.js';

/** Whether a hostile side that has no rival left holds enough of the living seats. */
function holdsEnough({ wins }: Team, held: number, alive: number): boolean {
  if (wins === 'as-last') return held === alive;
  return wins === 'at-majority' ? 2 * held > alive : 2 * held >= alive;
}

/** The winners, if the game is over. None: it is a draw. */
export function winnersOf(ruleset: Ruleset, game: Game): number[] | undefined {
  const draft = new Draft(game, ruleset, game.lastCommandAt);
  const alive = living(game);
  let phase: Resolution | undefined;
  const holds = (test: Test | undefined, seat: number): boolean =>
    test?.((phase ??= new Resolution(draft)), unaskedAction(seat, ruleset.briefing), seat) ?? false;
  const winsByRole = (seat: Seat, how: RoleWin['how']): boolean => {
    const { wins } = draft.roleOf(seat);
    return wins?.how === how && holds(wins.holds, seat.number);
  };
  const side = (seat: Seat): string => sideOf(draft.roleOf(seat), seat.number);

  const loners = game.seats.filter((seat) => winsByRole(seat, 'alone'));
  if (loners.length > 0 || !alive[0]) return numbersOf(loners);

  const hostiles = alive.filter((seat) => draft.roleOf(seat).team.hostile);
  const [hostile] = hostiles;
  if (hostile && hostiles.some((seat) => side(seat) !== side(hostile))) return undefined;
  const teams = hostile ? [draft.roleOf(hostile).team] : ruleset.teams.filter(({ wins }) => wins === 'at-peace');
  if (hostile && !teams.every((team) => holdsEnough(team, hostiles.length, alive.length))) return undefined;
  const witness = (hostile ?? alive[0]).number;
  if (teams.some(({ unless }) => holds(unless, witness))) return undefined;

  // A side's victory includes its dead (T12).
  const wins = (seat: Seat): boolean =>
    hostile
      ? side(seat) === side(hostile) || winsByRole(seat, 'with-hostile')
      : teams.includes(draft.roleOf(seat).team);
  return numbersOf(game.seats.filter((seat) => wins(seat) || winsByRole(seat, 'with-winners')));
}
