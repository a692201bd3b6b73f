import type { JSX } from 'preact';
import { EndGame, HandOffice, HandSeat, Mute } from '../api/commands.js';
import type { Seat } from '../api/fragments.js';
import { send } from '../api/outbox.js';
import { here, seatName, tableName, useGame } from '../game/context.js';
import { HandToBot } from '../game/seats.js';
import { Action, Panel } from '../ui/parts.js';
import { t } from '../words.js';
import { HandOver } from './hand-over.js';

/** Who plays a seat, and whether they may speak. */
export function Player({ seat }: { seat: Seat }): JSX.Element {
  const { view } = useGame();
  const { gameId, powers } = view;
  const { number, muted } = seat;
  return (
    <>
      <div class="buttons even">
        <Action run={() => send(Mute, { gameId, seat: number, muted: !muted })}>
          {t(muted ? 'desk.unmute' : 'desk.mute')}
        </Action>
        <HandToBot seat={seat} />
      </div>
      <small>{t('desk.muteHint')}</small>
      {powers?.handSeat.includes(number) && (
        <HandOver
          label={t('desk.newPlayer')}
          question={(name) => t('desk.handSeatAsk', { seat: seatName(view, number), name })}
          hand={(accountId) => send(HandSeat, { gameId, seat: number, accountId })}
        />
      )}
    </>
  );
}

export function Office(): JSX.Element | null {
  const game = useGame();
  const { view } = game;
  const table = tableName(game);
  if (!view.powers?.handOffice && !view.powers?.endGame) return null;
  return (
    <Panel title={t('desk.office')}>
      {view.powers.handOffice && (
        <HandOver
          label={t('desk.newModerator')}
          question={(name) => t('desk.handOfficeAsk', { table, name })}
          hand={(accountId) => send(HandOffice, { gameId: view.gameId, accountId })}
        />
      )}
      {view.powers.endGame && (
        <div class="buttons">
          <Action confirm={t('desk.endAsk', { table })} run={() => send(EndGame, here(view))}>
            {t('desk.end')}
          </Action>
        </div>
      )}
    </Panel>
  );
}
