import type { JSX } from 'preact';
import { pathTo } from '../router.js';
import { Copyable } from '../ui/parts.js';
import { t } from '../words.js';
import { useGame } from './context.js';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function Invitation(): JSX.Element {
  const { view, joinCode } = useGame();
  const code = view.listed ? undefined : (view.invitation ?? joinCode);
  return (
    <>
      <Copyable label={t('lobby.invite')} text={location.origin + pathTo('game', view.gameId, code)} />
      {LOOPBACK.test(location.hostname) && <small>{t('lobby.local')}</small>}
    </>
  );
}
