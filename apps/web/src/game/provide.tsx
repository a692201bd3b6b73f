import type { JSX } from 'preact';
import { Pending } from '../ui/parts.js';
import { GameContext, useGame, type Game } from './context.js';
import { useLiveNotices } from './live.js';

type Provided = Partial<Game> & { children: JSX.Element };

/** The same game, with some of what is known of it replaced. */
export const Provide = ({ children, ...part }: Provided): JSX.Element => (
  <GameContext.Provider value={{ ...useGame(), ...part }}>{children}</GameContext.Provider>
);

/** The same, with the view's notices as they come. */
export function Follow(part: Provided): JSX.Element {
  const { view, seat } = { ...useGame(), ...part };
  const { data = [], error } = useLiveNotices(view, seat);
  return error ? <Pending error={error} /> : <Provide {...part} notices={data} />;
}
