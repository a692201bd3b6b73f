import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import type { Faction, Location } from '#domain';
import type { NoticeContents } from '#projections';
import { type Lang, say } from '#words';
import { t } from '#words/process';
import { request } from '../remote.js';

export interface Request {
  readonly ruleset: string;
  readonly lang: Lang;
  readonly seats: number;
  /** None: the one that learns the most. */
  readonly seat?: number;
}

export interface Ruleset {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly minSeats: number;
  readonly maxSeats: number;
  readonly roles: readonly { code: string; name: string; description: string; faction: Faction }[];
}

export interface Seat {
  readonly number: number;
  readonly name: string;
  readonly persona: string | null;
  readonly alive: boolean;
  readonly location: Location;
  readonly role: string | null;
}

export interface Notice {
  readonly type: keyof NoticeContents;
  readonly phase: number;
  readonly text: string;
  /** Of `SelfChanged`. */
  readonly role?: string;
}

export interface Dossier {
  readonly seat: number;
  readonly role: string | null;
  readonly faction: Faction | null;
  readonly guises: readonly string[];
  readonly cards: number | null;
  readonly suspectedOf: readonly number[];
  readonly odds: readonly { role: string; chance: number }[];
}

/** A day just before its verdict. */
export interface Day {
  readonly seats: readonly Seat[];
  readonly ballots: readonly { seat: number; target: number }[];
  readonly dossiers: readonly Dossier[];
}

export interface Ending {
  readonly seats: readonly Seat[];
  readonly winners: readonly number[];
  readonly notices: readonly Notice[];
}

/** A whole game as one seat saw it. */
export interface Watched extends Ending {
  readonly gameId: string;
  readonly ruleset: Ruleset;
  readonly seat: number;
  /** By phase. */
  readonly days: ReadonlyMap<number, Day>;
}

type Ask = <Data>(query: string, variables?: object) => Promise<Data>;

const SEATS = 'seats { number name persona(lang: $lang) alive location role }';
const RULESETS = `query ($lang: Lang) { rulesets { id name(lang: $lang) description(lang: $lang) minSeats maxSeats
  roles { code faction name(lang: $lang) description(lang: $lang) } } }`;
const ENDING = `query ($gameId: ID!, $seat: Int, $lang: Lang) { game(id: $gameId, seat: $seat) { ${SEATS} winners
  notices { type: __typename phase text(lang: $lang) ... on SelfChanged { role } } } }`;
const DAY = `query ($gameId: ID!, $phase: Int!, $seat: Int, $lang: Lang) { replay(gameId: $gameId, phase: $phase, seat: $seat) {
  ${SEATS} ballots { seat target } dossiers { seat role faction guises cards suspectedOf odds { role chance } } } }`;

const FINDING = /Learned$|^Compared$|^Answered$/;

async function chosenRuleset(url: string, { ruleset: id, lang, seats, seat = 1 }: Request): Promise<Ruleset> {
  const { rulesets } = await request<{ rulesets: Ruleset[] }>(url, undefined, RULESETS, { lang });
  const ruleset = rulesets.find((known) => known.id === id);
  if (!ruleset) throw new Error(say(lang, 'demo.badRuleset', { known: rulesets.map((known) => known.id).join(', ') }));
  const { minSeats, maxSeats } = ruleset;
  if (seats < minSeats || seats > maxSeats)
    throw new Error(say(lang, 'demo.badSeats', { min: minSeats, max: maxSeats, id }));
  if (seat > seats) throw new Error(say(lang, 'demo.badSeat', { seats }));
  return ruleset;
}

async function startGame(ask: Ask, { ruleset, seats }: Request): Promise<string> {
  const create = 'mutation ($ruleset: ID!) { createGame(input: { ruleset: $ruleset, moderated: true }) { gameId } }';
  const { gameId } = (await ask<{ createGame: { gameId: string } }>(create, { ruleset })).createGame;
  await ask('mutation ($gameId: ID!, $seats: Int!) { addBots(input: { gameId: $gameId, count: $seats }) { id } }', {
    gameId,
    seats,
  });
  await ask('mutation ($gameId: ID!) { startGame(input: { gameId: $gameId }) { id } }', { gameId });
  return gameId;
}

async function untilOver(url: string, token: string, gameId: string): Promise<void> {
  const socket = createClient({
    url: url.replace(/^http/, 'ws'),
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${token}` },
  });
  const query = 'subscription ($gameId: ID!) { notices(gameId: $gameId) { type: __typename } }';
  try {
    for await (const { data } of socket.iterate<{ notices: Notice[] }>({ query, variables: { gameId } })) {
      if (data?.notices.some(({ type }) => type === 'GameEnded')) return;
    }
  } catch {
    // The socket's own errors are events with no message.
  } finally {
    await socket.dispose();
  }
  throw new Error(t('demo.lost', { url }));
}

/** A seat that finds something out night after night, and lives to use it, makes the best story. */
function interest({ notices, seats }: Ending, seat: number): number {
  const alive = seats[seat - 1]?.alive;
  const diedIn = alive ? Infinity : (notices.findLast(({ type }) => type === 'SelfChanged')?.phase ?? 0);
  const findings = notices.filter(({ type, phase }) => phase > 0 && phase < diedIn && FINDING.test(type));
  return 2 * new Set(findings.map(({ phase }) => phase)).size + Number(alive);
}

/** Has bots play a game, as its moderator, and gathers what one of them saw. It uses the public API alone. */
export async function watchGame(url: string, wanted: Request): Promise<Watched> {
  const { lang } = wanted;
  const ruleset = await chosenRuleset(url, wanted);
  const signUp = 'mutation { signUp(name: "Demo") { token } }';
  const { token } = (await request<{ signUp: { token: string } }>(url, undefined, signUp)).signUp;
  const ask: Ask = (query, variables) => request(url, token, query, variables);
  const gameId = await startGame(ask, wanted);
  await untilOver(url, token, gameId);

  const candidates = wanted.seat ? [wanted.seat] : Array.from({ length: wanted.seats }, (_, i) => i + 1);
  const endings = await Promise.all(
    candidates.map(async (seat) => ({ seat, ...(await ask<{ game: Ending }>(ENDING, { gameId, seat, lang })).game })),
  );
  const ending = endings.reduce((best, next) => (interest(next, next.seat) > interest(best, best.seat) ? next : best));

  const days = new Map<number, Day>();
  for (const { phase } of ending.notices.filter(({ type }) => type === 'Verdict')) {
    days.set(phase, (await ask<{ replay: Day }>(DAY, { gameId, phase, seat: ending.seat, lang })).replay);
  }
  return { ...ending, gameId, ruleset, days };
}
