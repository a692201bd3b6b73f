import type { JSX } from 'preact';
import { LeaveGame } from '../api/commands.js';
import type { View } from '../api/fragments.js';
import { send } from '../api/outbox.js';
import { go } from '../router.js';
import { Action } from '../ui/parts.js';
import { t } from '../words.js';
import { here, shownName, useGame } from './context.js';

/** What leaving would do. */
function consequence({ viewer, moderated, phase, seats, me }: View): 'ends' | 'lobby' | 'running' {
  if (phase.kind !== 'LOBBY') return 'running';
  const last = !moderated && seats.every(({ bot, number }) => bot || number === me?.seat);
  return viewer === 'MODERATOR' || last ? 'ends' : 'lobby';
}

export function Leave(): JSX.Element {
  const { view } = useGame();
  const leave = async (): Promise<unknown> => (await send(LeaveGame, here(view))) && go('/');
  return (
    <Action
      class="quiet"
      run={leave}
      confirm={t(`game.leaveAsk.${consequence(view)}`, { host: shownName(view, view.hostName) })}
    >
      {t('game.leave')}
    </Action>
  );
}
