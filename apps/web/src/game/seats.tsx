import type { ComponentChildren, JSX } from 'preact';
import { roleOf } from '../api/catalogue.js';
import { HandSeat, Vote } from '../api/commands.js';
import type { Dossier, Seat } from '../api/fragments.js';
import { send } from '../api/outbox.js';
import { Portrait } from '../ui/art.js';
import { Action, Panel } from '../ui/parts.js';
import { t } from '../words.js';
import { here, useGame } from './context.js';

export function RoleName({ code }: { code: string }): JSX.Element {
  const { faction, name } = roleOf(useGame().ruleset, code);
  return <span class={`role ${faction}`}>{name}</span>;
}

interface CardProps {
  seat: Seat;
  /** What the viewer's dossier says, which a disguise may have fooled. */
  learned?: string | null;
  children?: ComponentChildren;
}

export function SeatCard({ seat, learned, children }: CardProps): JSX.Element {
  const { view } = useGame();
  const mine = view.me?.seat === seat.number;
  const state = !seat.alive ? 'DEAD' : seat.location;
  const voters = view.ballots.filter(({ target }) => target === seat.number).map((ballot) => ballot.seat);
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
          <bdi>{seat.name}</bdi>
        </strong>
        <small>{seat.persona}</small>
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

function SeatButtons({ seat: { number, name, present, alive } }: { seat: Seat }): JSX.Element {
  const { view } = useGame();
  const chosen = view.ballots.some(({ seat, target }) => seat === view.me?.seat && target === number);
  return (
    <>
      {view.me?.voteOptions.includes(number) && (
        <Action
          aria-pressed={chosen}
          aria-label={`${t('seat.vote')}: ${name}`}
          run={() => send(Vote, { ...here(view), target: chosen ? null : number })}
        >
          {chosen && '✓ '}
          {t('seat.vote')}
        </Action>
      )}
      {view.isHost && !present && alive && !view.outcome && (
        <Action
          confirm={t('seat.toBotAsk', { name })}
          run={() => send(HandSeat, { gameId: view.gameId, seat: number })}
        >
          {t('seat.toBot')}
        </Action>
      )}
    </>
  );
}

export function Seats({ dossiers }: { dossiers: readonly Dossier[] | undefined }): JSX.Element {
  const { view, live } = useGame();
  const living = view.seats.filter(({ alive }) => alive).length;
  return (
    <Panel
      title={t('game.tabs.table')}
      aside={<span class="code">{t('game.living', { alive: living, all: view.seats.length })}</span>}
    >
      <ul class="seats">
        {view.seats.map((seat) => (
          <SeatCard key={seat.number} seat={seat} learned={dossiers?.[seat.number - 1]?.role}>
            {live && <SeatButtons seat={seat} />}
          </SeatCard>
        ))}
      </ul>
    </Panel>
  );
}
