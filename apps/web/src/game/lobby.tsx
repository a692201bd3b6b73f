import type { JSX } from 'preact';
import { AddBots, JoinGame, Readmit, RemoveSeat, StartGame } from '../api/commands.js';
import { randomText, send } from '../api/outbox.js';
import { Office } from '../desk/office.js';
import { Action, Panel } from '../ui/parts.js';
import { t } from '../words.js';
import { Byline } from './byline.js';
import { here, shownName, useGame } from './context.js';
import { Feed } from './feed.js';
import { Invitation } from './invitation.js';
import { Leave } from './leave.js';
import { Preferences } from './preferences.js';
import { Proof } from './proof.js';
import { SeatCard } from './seats.js';
import { HostOffice } from './take-host.js';
import { Terms } from './terms.js';

function Barred(): JSX.Element | null {
  const { gameId, barred, powers } = useGame().view;
  if (!barred || !powers?.readmit) return null;
  return (
    <div class="buttons">
      <small>{t('lobby.barred')}</small>
      {barred.map((name) => (
        <Action key={name} run={() => send(Readmit, { gameId, name })}>
          {t('lobby.readmit', { name })}
        </Action>
      ))}
    </div>
  );
}

export function Lobby(): JSX.Element {
  const { view, joinCode } = useGame();
  const { gameId, seats, isHost, minSeats, maxSeats } = view;
  const missing = Math.max(0, minSeats - seats.length);
  const hasRoom = seats.length < maxSeats;
  return (
    <div class="page">
      <header class="phase">
        <div>
          <Byline />
          <h1>{t('lobby.title')}</h1>
          <p role="status">
            {missing ? t('lobby.missing', { n: missing }) : isHost ? t('lobby.mayStart') : t('lobby.waiting')}
          </p>
        </div>
        <div class="buttons">
          {view.viewer === 'SPECTATOR' && hasRoom && (
            <Action class="primary" run={() => send(JoinGame, { gameId, joinCode, entropy: randomText() })}>
              {t('lobby.join')}
            </Action>
          )}
          {isHost && hasRoom && (
            <Action run={() => send(AddBots, { gameId, count: missing || 1 })}>
              {missing > 1 ? t('lobby.fill') : t('lobby.addBot')}
            </Action>
          )}
          {isHost && (
            <Action
              class="primary"
              disabled={missing > 0}
              confirm={t('lobby.startAsk', { n: seats.length })}
              run={() => send(StartGame, here(view))}
            >
              {t('lobby.start')}
            </Action>
          )}
        </div>
      </header>
      <div class="split">
        <Panel
          title={t('game.tabs.table')}
          aside={
            <span class="code">
              {seats.length}/{maxSeats}
            </span>
          }
        >
          <Invitation />
          <ul class="seats">
            {seats.map((seat) => (
              <SeatCard key={seat.name} seat={seat}>
                {view.powers?.removeSeat.includes(seat.number) && seat.number !== view.me?.seat && (
                  <Action
                    aria-label={`${t('lobby.remove')}: ${shownName(view, seat.name)}`}
                    confirm={t('lobby.removeAsk', { name: shownName(view, seat.name) })}
                    run={() => send(RemoveSeat, { gameId, seat: seat.number, name: seat.name })}
                  >
                    {t('lobby.remove')}
                  </Action>
                )}
              </SeatCard>
            ))}
            {Array.from({ length: missing }, () => (
              <li class="seat vacant">{t('lobby.vacant')}</li>
            ))}
          </ul>
          <Barred />
          <HostOffice />
        </Panel>
        <Feed />
        <Panel title={t('create.settings')}>
          <Terms />
          <small>{t('feed.becomesPublic')}</small>
          <h3 class="kicker">{t('proof.title')}</h3>
          <Proof />
          <Preferences />
          <div class="buttons">{view.viewer !== 'SPECTATOR' && <Leave />}</div>
        </Panel>
        <Office />
      </div>
    </div>
  );
}
