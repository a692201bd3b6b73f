import type { JSX } from 'preact';
import { abilityOf } from '../api/catalogue.js';
import { Advance, JoinGame, Ready, Rematch } from '../api/commands.js';
import type { Seat, Self, View } from '../api/fragments.js';
import { send } from '../api/outbox.js';
import { go, pathTo } from '../router.js';
import { Action } from '../ui/parts.js';
import { phaseName, t } from '../words.js';
import { Countdown } from './clock.js';
import { here, isAway, mover, mySeat, useGame } from './context.js';
import { unsent } from './picks.js';

function hint(view: View): string {
  const { me, outcome, winners } = view;
  if (outcome)
    return outcome === 'WON' && me
      ? winners?.includes(me.seat)
        ? t('game.hints.won')
        : t('game.hints.lost')
      : t(`terms.outcome.${outcome}`);
  if (!me) return view.viewer === 'MODERATOR' ? t('game.hints.moderating') : t('game.hints.watching');
  if (isAway(view)) return t('game.hints.away');
  const { alive, location } = mySeat(view) as Seat;
  if (!alive) return t('game.hints.dead');
  if (me.ready) return t(view.settings.endEarly || !view.phase.endsAt ? 'game.hints.ready' : 'game.hints.deadline');
  if (unsent(view).length > 0) return t('game.hints.unsent');
  if (me.voteOptions.length > 0) return t('game.hints.vote');
  if (view.phase.kind === 'DAY') return t('game.hints.noVote', { location });
  if (me.orders.length > 0) return t('game.hints.ordered');
  return me.moves.length > 0 ? t('game.hints.order') : t('game.hints.idle', { location });
}

function Afterwards(): JSX.Element {
  const { view, joinCode } = useGame();
  async function rematch(): Promise<void> {
    const next = await send(Rematch, here(view));
    if (next) go(pathTo('game', next.rematch.id, joinCode));
  }
  return (
    <>
      <a class="button" href={pathTo('replay', view.gameId, joinCode)}>
        {t('replay.title')}
      </a>
      {view.rematch ? (
        <a class="button primary" href={pathTo('game', view.rematch, joinCode)}>
          {t('game.toRematch')}
        </a>
      ) : (
        view.powers?.rematch && (
          <Action class="primary" run={rematch}>
            {t('game.rematch')}
          </Action>
        )
      )}
    </>
  );
}

export function ReadyButton({ me }: { me: Self }): JSX.Element {
  const game = useGame();
  const { view, ruleset } = game;
  // On a phone the orders may be out of sight, and a red button would invite a wasted night.
  const undecided = view.phase.kind === 'NIGHT' && me.moves.length > 0 && me.orders.length === 0;
  const abilities = me.ready ? [] : unsent(view).map(({ ability }) => abilityOf(ruleset, ability).name);
  return (
    <Action
      class={undecided ? '' : 'primary'}
      aria-pressed={me.ready}
      confirm={abilities.length > 0 ? t('game.unsentAsk', { abilities }) : undefined}
      run={() => send(Ready, { ...mover(game), ready: !me.ready })}
    >
      {me.ready && '✓ '}
      {t('game.ready')}
    </Action>
  );
}

function MainButton(): JSX.Element | null {
  const { view, joinCode } = useGame();
  const { me, gameId } = view;
  if (view.outcome) return <Afterwards />;
  if (view.viewer === 'MODERATOR')
    return (
      <Action
        class="primary"
        confirm={t('desk.advanceAsk', { phase: phaseName(view.phase) })}
        run={() => send(Advance, here(view))}
      >
        {t('desk.advance')}
      </Action>
    );
  if (isAway(view))
    return (
      <Action class="primary" run={() => send(JoinGame, { gameId, joinCode })}>
        {t('game.comeBack')}
      </Action>
    );
  if (!me || !mySeat(view)?.alive) return null;
  return <ReadyButton me={me} />;
}

export function PhaseBar(): JSX.Element {
  const { view } = useGame();
  return (
    <header class={view.outcome ? 'phase closed' : 'phase running'}>
      <div aria-live="polite">
        <h1 key={view.phase.index}>{phaseName(view.phase)}</h1>
        <p>{hint(view)}</p>
      </div>
      <div class="buttons">
        {view.phase.endsAt && <Countdown endsAt={view.phase.endsAt} />}
        {view.paused && <span class="tag DAY">{t('clock.paused')}</span>}
        <MainButton />
      </div>
    </header>
  );
}
