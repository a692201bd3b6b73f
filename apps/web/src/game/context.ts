import type { Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Ruleset } from '../api/catalogue.js';
import type { Dossier, Notice, Seat, View } from '../api/fragments.js';
import { draft } from '../stored.js';

export interface Game {
  readonly view: View;
  readonly dossiers: readonly Dossier[];
  readonly notices: readonly Notice[];
  readonly ruleset: Ruleset;
  readonly joinCode: string | undefined;
  /** The seat whose view this is, if it is not the caller's own. */
  readonly seat?: number;
  /** False in a replay, where nothing can be done. */
  readonly live: boolean;
}

export const GameContext = createContext<Game | null>(null);

export const useGame = (): Game => useContext(GameContext) as Game;

/** What ties a command to the phase that its sender was looking at. */
export const here = ({ gameId, phase }: View): { gameId: string; phase: number } => ({ gameId, phase: phase.index });

/** The same for a seat's move, which a moderator may make for it. */
export const mover = ({ view, seat }: Game): { gameId: string; phase: number; seat?: number } => ({
  ...here(view),
  seat,
});

/** In an anonymous game a name is a persona in English, which is shown in the reader's language. */
export function shownName({ settings, outcome, viewer, seats }: View, name: string): string {
  const masked = settings.anonymous && !outcome && viewer !== 'MODERATOR' && viewer !== 'ADMIN';
  return (masked && seats.find((seat) => seat.name === name)?.persona) || name;
}

export const seatName = (view: View, number: number): string =>
  `${number}. ${shownName(view, view.seats[number - 1]?.name ?? '')}`;

export const tableName = ({ view, ruleset }: Game): string =>
  view.title ?? `${ruleset.name} · ${shownName(view, view.hostName)}`;

/** They change when an account is erased, and whatever was read of the game must then be read again. */
export const namesAt = ({ hostName, seats }: View): string[] => [hostName, ...seats.map(({ name }) => name)];

export const seatNames = (view: View, numbers: readonly number[]): string =>
  numbers.map((number) => seatName(view, number)).join(', ');

export type Tab = 'role' | 'table' | 'dossiers' | 'feed';

/** The part of the game that a phone shows. */
export const tabOf = ({ gameId }: View): Signal<Tab> => draft<Tab>(`${gameId}.tab`, 'table');

export const mySeat = ({ me, seats }: View): Seat | undefined => seats.find(({ number }) => number === me?.seat);

export const isAway = (view: View): boolean => mySeat(view)?.present === false;
