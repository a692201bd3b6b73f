import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Ruleset } from '../api/catalogue.js';
import type { Notice, Seat, View } from '../api/fragments.js';

export interface Game {
  readonly view: View;
  readonly notices: readonly Notice[];
  readonly ruleset: Ruleset;
  readonly joinCode: string | undefined;
  /** False in a replay, where nothing can be done. */
  readonly live: boolean;
}

export const GameContext = createContext<Game | null>(null);

export const useGame = (): Game => useContext(GameContext) as Game;

/** What ties a command to the phase that its sender was looking at. */
export const here = ({ gameId, phase }: View): { gameId: string; phase: number } => ({ gameId, phase: phase.index });

export const seatName = ({ seats }: View, number: number): string => `${number}. ${seats[number - 1]?.name ?? ''}`;

export const seatNames = (view: View, numbers: readonly number[]): string =>
  numbers.map((number) => seatName(view, number)).join(', ');

export const mySeat = ({ me, seats }: View): Seat | undefined => seats.find(({ number }) => number === me?.seat);

export const isAway = (view: View): boolean => mySeat(view)?.present === false;
