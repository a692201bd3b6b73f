import type { ComponentChildren, JSX } from 'preact';
import { roleOf } from '../api/catalogue.js';
import { HandSeat, Vote } from '../api/commands.js';
import type { Seat, View } from '../api/fragments.js';
import { send } from '../api/outbox.js';
import { Portrait } from '../ui/art.js';
import { Action, Panel } from '../ui/parts.js';
import { t } from '../words.js';
import { here, seatName, seatNames, shownName, useGame } from './context.js';

export function RoleName({ code }: { code: string }): JSX.Element {
  const { faction, name } = roleOf(useGame().ruleset, code);
  return <span class={`role ${faction}`}>{name}</span>;
}

const votersFor = ({ ballots }: View, number: number): number[] =>
  ballots.filter(({ target }) => target === number).map(({ seat }) => seat);

interface CardProps {
  seat: Seat;
  /** What the viewer's dossier says, which a disguise may have fooled. */
  learned?: string | null;
  children?: ComponentChildren;
}

export function SeatCard({ seat, learned, children }: CardProps): JSX.Element {
  const { view } = useGame();
  const name = shownName(view, seat.name);
  const mine = view.me?.seat === seat.number;
  const state = !seat.alive ? 'DEAD' : seat.location;
  const voters = votersFor(view, seat.number);
  const role = seat.role ?? (mine ? view.me?.role : null);
  const won = view.winners?.includes(seat.number);
  const player = !seat.present ? t('seat.away') : mine ? t('seat.you') : seat.bot && t('seat.bot');
  return (
    <li class={`seat ${state} ${mine ? 'mine' : ''} ${won ? 'won' : ''}`}>
      <div class="mugshot">
        <Portrait seat={seat.number} />
        <span class="number">
          {seat.number}
          {player && <small> {player}</small>}
        </span>
        {state !== 'FREE' && <span class="stamp">{t(`seat.${state}`)}</span>}
        {won ? (
          <span class="badge" role="img" aria-label={t('seat.won')} title={t('seat.won')}>
            ★
          </span>
        ) : (
          seat.ready &&
          seat.alive && (
            <span class="badge" role="img" aria-label={t('seat.ready')} title={t('seat.ready')}>
              ✓
            </span>
          )
        )}
        {voters.length > 0 && (
          <span
            key={voters.length}
            class="tally"
            role="img"
            aria-label={t('seat.votes', { n: voters.length, voters })}
            title={t('seat.votes', { n: voters.length, voters })}
          >
            <b>{voters.length}</b>
            <span>← {voters.join(' ')}</span>
          </span>
        )}
      </div>
      <div class="caption">
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <small>
          {[seat.persona !== name && seat.persona, seat.muted && t('seat.muted')].filter(Boolean).join(' · ')}
        </small>
        {role ? (
          <RoleName code={role} />
        ) : (
          learned && (
            <span class="learned" title={t('seat.onFile')}>
              <RoleName code={learned} />
            </span>
          )
        )}
      </div>
      {children}
    </li>
  );
}

export function HandToBot({ seat: { number, bot } }: { seat: Seat }): JSX.Element | null {
  const { view } = useGame();
  if (bot || !view.powers?.handSeat.includes(number)) return null;
  return (
    <Action
      confirm={t('seat.toBotAsk', { name: seatName(view, number) })}
      run={() => send(HandSeat, { gameId: view.gameId, seat: number })}
    >
      {t('seat.toBot')}
    </Action>
  );
}

/** Casts a ballot for a seat or, with none, for nobody. Pressed again, it withdraws it. */
function VoteButton({ seat }: { seat?: Seat }): JSX.Element {
  const { view } = useGame();
  const voters = seat ? votersFor(view, seat.number) : view.sparing;
  const chosen = voters.some((voter) => voter === view.me?.seat);
  const ballot = chosen ? {} : { target: seat?.number, nobody: !seat };
  return (
    <Action
      aria-pressed={chosen}
      aria-label={seat && `${t('seat.vote')}: ${shownName(view, seat.name)}`}
      run={() => send(Vote, { ...here(view), ...ballot })}
    >
      {chosen && '✓ '}
      {t(seat ? 'seat.vote' : 'seat.spare')}
    </Action>
  );
}

function Sparing(): JSX.Element | null {
  const { view, live } = useGame();
  const { sparing, seats, settings, phase, me } = view;
  if (phase.kind !== 'DAY') return null;
  const majority = Math.floor(seats.filter(({ alive }) => alive).length / 2) + 1;
  return (
    <>
      <div class="buttons">
        {live && me?.mayVoteForNobody && <VoteButton />}
        {sparing.length > 0 && (
          <span>{t('seat.sparing', { n: sparing.length, voters: seatNames(view, sparing) })}</span>
        )}
      </div>
      {settings.majority && <small>{t('seat.majority', { n: majority })}</small>}
    </>
  );
}

export function Seats(): JSX.Element {
  const { view, dossiers, live } = useGame();
  const living = view.seats.filter(({ alive }) => alive).length;
  return (
    <Panel
      title={t('game.tabs.table')}
      aside={<span class="code">{t('game.living', { alive: living, all: view.seats.length })}</span>}
    >
      <ul class="seats">
        {view.seats.map((seat) => (
          <SeatCard key={seat.number} seat={seat} learned={dossiers[seat.number - 1]?.role}>
            {live && view.me?.voteOptions.includes(seat.number) && <VoteButton seat={seat} />}
            {live && view.me && <HandToBot seat={seat} />}
          </SeatCard>
        ))}
      </ul>
      <Sparing />
    </Panel>
  );
}
