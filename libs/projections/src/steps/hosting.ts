import type { GameEvent, TextId } from '#domain';
import { type Phrase, phrase } from '#words';
import { personaName } from '../words/glossary.js';
import { utcTime } from '../words/time.js';
import type { Context } from './context.js';
import { type NewStep, step, type StepMakers } from './step.js';

const reasonOf = (reason: TextId | undefined, { story }: Context): Phrase | undefined =>
  reason === undefined ? undefined : phrase('hosting.audit.reason', { text: story.read(reason) });

const masked = (name: TextId, persona: string, { story }: Context): NewStep =>
  step(
    'H12',
    null,
    [],
    phrase('hosting.audit.masked', { name: story.read(name), persona: (lang) => personaName(persona, lang) }),
  );

function clockChanged({ rule, change, endsAt, pause }: GameEvent<'ClockChanged'>): NewStep {
  const deadline = change === 'PAUSED' ? undefined : pause ? pause.endsAt : endsAt;
  return step(
    rule,
    null,
    [],
    rule === 'H3' && phrase('hosting.audit.onlyBots'),
    change === 'PAUSED' && phrase('hosting.clock.paused'),
    change === 'RESUMED' && phrase('hosting.clock.resumed'),
    deadline === null && phrase('hosting.clock.noDeadline'),
    typeof deadline === 'number' && phrase('hosting.clock.endsAt', { time: utcTime(deadline) }),
  );
}

function hostRequestsChanged(
  { rule, accounts, passesAt }: GameEvent<'HostRequestsChanged'>,
  { before, plain }: Context,
): NewStep {
  const seats = before.seats
    .filter(({ account }) => account !== null && accounts.includes(account))
    .map(({ number }) => number);
  const asked = phrase('hosting.seats.requests', { names: plain.names(seats), count: seats.length });
  return step(rule, null, seats, asked, passesAt !== null && phrase('hosting.seats.passesSoon'));
}

const newHost = ({ rule, name }: GameEvent<'HostChanged' | 'OfficeHanded'>, { story }: Context): NewStep =>
  step(rule, null, [], phrase('notices.seats.NEW_HOST', { name: story.read(name) }));

/** What hosts and moderators did (H2 to H12). */
export const HOSTING = {
  ClockChanged: clockChanged,
  HostRequestsChanged: hostRequestsChanged,
  OfficeHanded: newHost,
  HostChanged: (event, context) => (event.rule === 'H4' ? newHost(event, context) : []),

  PlayerJoined: ({ name, persona }, context) => (persona ? masked(name, persona, context) : []),
  BotsSeated: ({ names, personas = [] }, context) =>
    personas.map((persona, i) => masked(names[i] ?? '', persona, context)),

  MuteChanged: ({ rule, seat, muted }, { words }) =>
    step(
      rule,
      null,
      [seat],
      phrase(muted ? 'notices.seats.MUTED' : 'notices.seats.UNMUTED', { name: words.name(seat) }),
    ),

  ActedFor: ({ rule, seat }, { words }) =>
    step(rule, null, [seat], phrase('hosting.audit.actedFor', { name: words.name(seat) })),

  WillWritten({ rule, seat, text }, { words, story }) {
    const name = words.name(seat);
    const written =
      text === null
        ? phrase('hosting.audit.willTornUp', { name })
        : phrase('hosting.audit.will', { name, text: story.read(text) });
    return step(rule, seat, [], written);
  },

  RulingMade: ({ rule, seat, ruling, reason }, context) =>
    step(
      rule,
      null,
      [seat],
      phrase(`audit.ruling.${ruling}`, { name: context.words.name(seat) }),
      reasonOf(reason, context),
    ),

  RulingWithdrawn: ({ rule, seat, ruling, reason }, context) =>
    step(
      rule,
      null,
      [seat],
      phrase('hosting.audit.withdrawn', { name: context.words.name(seat), ruling }),
      reasonOf(reason, context),
    ),

  RevivalFailed: ({ rule, seat }, { words }) =>
    step(rule, null, [seat], phrase('hosting.audit.revivalFailed', { name: words.name(seat) })),

  PlayerReadmitted: null,
  CarriedOver: null,
  AccountErased: null,
} satisfies Partial<StepMakers>;
