import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EndGame, HandOffice, HandSeat, Mute } from '../api/commands.js';
import type { Seat } from '../api/fragments.js';
import { send } from '../api/outbox.js';
import { here, seatName, tableName, useGame } from '../game/context.js';
import { HandToBot } from '../game/seats.js';
import { TextField } from '../ui/fields.js';
import { Action, Form, Panel } from '../ui/parts.js';
import { t } from '../words.js';

interface HandOverProps {
  label: string;
  question(account: string): string;
  hand(accountId: string): unknown;
}

function HandOver({ label, question, hand }: HandOverProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const account = typed.trim();
  return (
    <Form confirm={question(account)} onSubmit={() => hand(account)}>
      <div class="inline">
        <TextField required label={label} value={typed} set={setTyped} />
        <button>{t('desk.hand')}</button>
      </div>
      <small>{t('desk.idHint')}</small>
    </Form>
  );
}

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
          question={(account) => t('desk.handSeatAsk', { name: seatName(view, number), account })}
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
          question={(account) => t('desk.handOfficeAsk', { table, account })}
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
