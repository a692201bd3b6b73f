import { type Game, isMasked, PERSONAS, type Seat, seatAt, seatOf, type TextId } from '#domain';
import { type Context, type Delivery, everybody, only } from './delivery.js';
import type { NoticeContent, SeatChange } from './notices.js';
import { personaName } from './words/index.js';

type Named = Pick<Seat, 'name' | 'persona'>;
type Reading = Pick<Context, 'after' | 'read'>;

/** A persona as a name. A name has no language, so it is the English one. */
export const maskName = (persona: string): string => personaName(persona, 'EN');

export const MASKS: ReadonlyMap<string, string> = new Map(PERSONAS.map((persona) => [maskName(persona), persona]));

/** What the table calls a player: in an anonymous game, the persona (H12). */
export const shownName = ({ name, persona }: Named, game: Game, read: (id: TextId) => string): string =>
  persona !== null && isMasked(game) ? maskName(persona) : read(name);

/** The host's seat may be the one that has just been vacated. */
function hostName({ before, after, read }: Reading & { before: Game }): string {
  const { account, name } = after.host;
  const persona = (seatOf(after, account) ?? seatOf(before, account))?.persona ?? null;
  return shownName({ name, persona }, after, read);
}

function content(
  change: SeatChange,
  about: readonly Named[],
  context: Reading & { before: Game },
  viewer?: Seat,
): NoticeContent {
  const { after, read } = context;
  const players = after.seats.map((seat) => ({
    number: seat.number,
    name: shownName(seat, after, read),
    bot: seat.account === null,
    present: seat === viewer ? seat.present : seat.seemsPresent,
    muted: seat.muted,
    persona: seat.persona,
  }));
  return {
    type: 'SeatsChanged',
    change,
    about: about.map((who) => shownName(who, after, read)),
    names: players.map(({ name }) => name),
    players,
    masked: isMasked(after),
    hostName: hostName(context),
    hostSeat: seatOf(after, after.host.account)?.number ?? null,
    hostRequests: after.seats
      .filter(({ account }) => account !== null && after.hostRequests.includes(account))
      .map(({ number }) => number),
    hostPassesAt: after.hostPassesAt,
  };
}

export const seatsChanged = (change: SeatChange, about: readonly Named[], context: Context): Delivery[] =>
  everybody(content(change, about, context));

const presenceOf = ({ present }: Seat): SeatChange => (present ? 'RETURNED' : 'AWAY');

/** What the dead did unseen, of those whom an event has brought back or the game's end has uncovered (H7). */
export const presenceShown = (context: Context): Delivery[] =>
  context.after.seats
    .filter(({ number, seemsPresent }) => seemsPresent !== seatAt(context.before.seats, number).seemsPresent)
    .flatMap((seat) => seatsChanged(presenceOf(seat), [seat], context));

/**
 * A dead player who leaves or returns is told so alone (H7), and told again after each public list of the seats,
 * which says otherwise.
 */
export function ownPresence(before: Game, reading: Reading, afterPublicList: boolean): Delivery[] {
  return reading.after.seats.flatMap((seat) => {
    const earlier = before.seats[seat.number - 1];
    if (seat.alive || !earlier) return [];
    const movedUnseen = earlier.present !== seat.present && !afterPublicList;
    const isMisshown = afterPublicList && seat.present !== seat.seemsPresent;
    return movedUnseen || isMisshown
      ? only([seat.number], content(presenceOf(seat), [seat], { before, ...reading }, seat))
      : [];
  });
}
