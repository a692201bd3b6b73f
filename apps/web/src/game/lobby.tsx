import type { JSX } from 'preact';
import { roleNames } from '../api/catalogue.js';
import { AddBots, JoinGame, LeaveGame, RemoveSeat, StartGame } from '../api/commands.js';
import type { Settings } from '../api/fragments.js';
import { randomText, send } from '../api/outbox.js';
import { go, pathTo } from '../router.js';
import { Action, Copyable, Panel } from '../ui/parts.js';
import { t } from '../words.js';
import { here, useGame } from './context.js';
import { Feed } from './feed.js';
import { SeatCard } from './seats.js';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function Terms(): JSX.Element {
  const { view, ruleset } = useGame();
  const { guises, tie, ...plain } = view.settings;
  const terms = Object.entries({ ...plain, tie: tie === 'RANDOM' }) as [keyof Settings, number | boolean | null][];
  const shown = (value: number | boolean): string | number =>
    value === true ? t('site.yes') : value === false ? t('site.no') : value || '∞';
  return (
    <>
      {view.arranged && <p class="notice">{t('game.arranged')}</p>}
      <dl class="terms">
        {terms.map(
          ([name, value]) =>
            value !== null && (
              <div key={name}>
                <dt>{t(`settings.${name}`)}</dt>
                <dd>{shown(value)}</dd>
              </div>
            ),
        )}
      </dl>
      {view.rolesInPlay && (
        <p>
          <small>{t('game.rolesInPlay')}</small> {roleNames(ruleset, view.rolesInPlay)}
        </p>
      )}
    </>
  );
}

export function Leave(): JSX.Element {
  const { view } = useGame();
  const leave = async (): Promise<unknown> => (await send(LeaveGame, here(view))) && go('/');
  return (
    <Action class="quiet" run={leave} confirm={t('game.leaveAsk')}>
      {t('game.leave')}
    </Action>
  );
}

export function Lobby(): JSX.Element {
  const { view, ruleset, joinCode } = useGame();
  const { gameId, seats, isHost, minSeats, maxSeats } = view;
  const missing = Math.max(0, minSeats - seats.length);
  const hasRoom = seats.length < maxSeats;
  return (
    <div class="page">
      <header class="phase">
        <div>
          <p class="kicker">
            {ruleset.name} · {view.moderated ? t('lobby.moderator') : t('lobby.host')}: <bdi>{view.hostName}</bdi>
          </p>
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
            <Action class="primary" disabled={missing > 0} run={() => send(StartGame, here(view))}>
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
          <Copyable label={t('lobby.invite')} text={location.origin + pathTo('game', gameId, joinCode)} />
          {LOOPBACK.test(location.hostname) && <small>{t('lobby.local')}</small>}
          <ul class="seats">
            {seats.map((seat) => (
              <SeatCard key={seat.name} seat={seat}>
                {isHost && seat.number !== view.me?.seat && (
                  <Action
                    aria-label={`${t('lobby.remove')}: ${seat.name}`}
                    run={() => send(RemoveSeat, { gameId, seat: seat.number })}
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
        </Panel>
        <Feed />
        <Panel title={t('create.settings')}>
          <Terms />
          <small>{t('feed.becomesPublic')}</small>
          <div class="buttons">{view.viewer !== 'SPECTATOR' && <Leave />}</div>
        </Panel>
      </div>
    </div>
  );
}
