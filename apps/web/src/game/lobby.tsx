import type { JSX } from 'preact';
import { roleNames } from '../api/catalogue.js';
import { AddBots, JoinGame, LeaveGame, RemoveSeat, StartGame } from '../api/commands.js';
import type { Settings } from '../api/fragments.js';
import { randomText, send } from '../api/outbox.js';
import { go, pathTo } from '../router.js';
import { Action, Copyable, Panel } from '../ui/parts.js';
import { t } from '../words/index.js';
import { here, useGame } from './context.js';
import { Feed } from './feed.js';
import { SeatCard } from './seats.js';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function Terms(): JSX.Element {
  const { view, ruleset } = useGame();
  const { guises, tie, ...plain } = view.settings;
  const terms = Object.entries({ ...plain, tie: tie === 'RANDOM' }) as [keyof Settings, number | boolean | null][];
  const shown = (value: number | boolean): string | number =>
    value === true ? t().yes : value === false ? t().no : value || '∞';
  return (
    <>
      {view.arranged && <p class="notice">{t().game.arranged}</p>}
      <dl class="terms">
        {terms.map(
          ([name, value]) =>
            value !== null && (
              <div key={name}>
                <dt>{t().settings[name]}</dt>
                <dd>{shown(value)}</dd>
              </div>
            ),
        )}
      </dl>
      {view.rolesInPlay && (
        <p>
          <small>{t().game.rolesInPlay}</small> {roleNames(ruleset, view.rolesInPlay)}
        </p>
      )}
    </>
  );
}

export function Leave(): JSX.Element {
  const { view } = useGame();
  const leave = async (): Promise<unknown> => (await send(LeaveGame, here(view))) && go('/');
  return (
    <Action class="quiet" run={leave} confirm={t().game.leaveAsk}>
      {t().game.leave}
    </Action>
  );
}

export function Lobby(): JSX.Element {
  const words = t().lobby;
  const { view, ruleset, joinCode } = useGame();
  const { gameId, seats, isHost, minSeats, maxSeats } = view;
  const missing = Math.max(0, minSeats - seats.length);
  const hasRoom = seats.length < maxSeats;
  return (
    <div class="page">
      <header class="phase">
        <div>
          <p class="kicker">
            {ruleset.name} · {view.moderated ? words.moderator : words.host}: <bdi>{view.hostName}</bdi>
          </p>
          <h1>{words.title}</h1>
          <p role="status">{missing ? words.missing(missing) : isHost ? words.mayStart : words.waiting}</p>
        </div>
        <div class="buttons">
          {view.viewer === 'SPECTATOR' && hasRoom && (
            <Action class="primary" run={() => send(JoinGame, { gameId, joinCode, entropy: randomText() })}>
              {words.join}
            </Action>
          )}
          {isHost && hasRoom && (
            <Action run={() => send(AddBots, { gameId, count: missing || 1 })}>
              {missing > 1 ? words.fill : words.addBot}
            </Action>
          )}
          {isHost && (
            <Action class="primary" disabled={missing > 0} run={() => send(StartGame, here(view))}>
              {words.start}
            </Action>
          )}
        </div>
      </header>
      <div class="split">
        <Panel
          title={t().game.tabs.table}
          aside={
            <span class="code">
              {seats.length}/{maxSeats}
            </span>
          }
        >
          <Copyable label={words.invite} text={location.origin + pathTo('game', gameId, joinCode)} />
          {LOOPBACK.test(location.hostname) && <small>{words.local}</small>}
          <ul class="seats">
            {seats.map((seat) => (
              <SeatCard key={seat.name} seat={seat}>
                {isHost && seat.number !== view.me?.seat && (
                  <Action
                    aria-label={`${words.remove}: ${seat.name}`}
                    run={() => send(RemoveSeat, { gameId, seat: seat.number })}
                  >
                    {words.remove}
                  </Action>
                )}
              </SeatCard>
            ))}
            {Array.from({ length: missing }, () => (
              <li class="seat vacant">{words.vacant}</li>
            ))}
          </ul>
        </Panel>
        <Feed />
        <Panel title={t().create.settings}>
          <Terms />
          <small>{t().feed.becomesPublic}</small>
          <div class="buttons">{view.viewer !== 'SPECTATOR' && <Leave />}</div>
        </Panel>
      </div>
    </div>
  );
}
