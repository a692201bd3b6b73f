import type { JSX } from 'preact';
import { useRuleset } from '../api/catalogue.js';
import { joinCodeOf } from '../invitations.js';
import { Pending } from '../ui/parts.js';
import { GameContext, type Game } from './context.js';
import { useLiveNotices } from './live.js';

type Provided = Omit<Game, 'ruleset' | 'joinCode'> & { children: JSX.Element };

export function Provide({ children, ...game }: Provided): JSX.Element {
  const ruleset = useRuleset(game.view.ruleset);
  const joinCode = joinCodeOf(game.view.gameId);
  return <GameContext.Provider value={{ ...game, ruleset, joinCode }}>{children}</GameContext.Provider>;
}

/** Provides a view, and its notices as they come. */
export function Follow(game: Omit<Provided, 'notices'>): JSX.Element {
  const { data = [], error } = useLiveNotices(game.view, game.seat);
  return error ? <Pending error={error} /> : <Provide {...game} notices={data} />;
}
