import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Say } from '../api/commands.js';
import type { Channel } from '../api/fragments.js';
import { send } from '../api/outbox.js';
import { draft } from '../stored.js';
import { Choice, Form } from '../ui/parts.js';
import { t } from '../words.js';
import { here, useGame } from './context.js';

/**
 * Words go only where they were meant to. Each channel has its own draft, and one that closes under the writer's
 * fingers stays chosen, and sends nothing, until the writer picks another.
 */
export function Composer(): JSX.Element {
  const { view } = useGame();
  const input = useRef<HTMLInputElement>(null);
  const chosen = draft<Channel | null>(`${view.gameId}.channel`, null);
  const nameOf = (channel: Channel): string => `${view.gameId}.say.${channel}`;
  const stays = (channel: Channel): boolean =>
    view.channels.includes(channel) ||
    Boolean(draft(nameOf(channel), '').value) ||
    document.activeElement === input.current;
  const channel = chosen.value && stays(chosen.value) ? chosen.value : view.channels[0];
  useEffect(() => void (chosen.value = channel ?? null), [channel]);
  if (!channel) return <small>{view.me && !view.outcome ? t('feed.silent') : t('feed.closed')}</small>;

  const open = view.channels.includes(channel);
  const offered = open ? view.channels : [channel, ...view.channels];
  const box = draft(nameOf(channel), '');

  const say = (): void => {
    const text = box.value.trim();
    box.value = '';
    if (text) void send(Say, { ...here(view), channel, text }, { draft: nameOf(channel), text });
  };

  return (
    <Form class={`stack composer on-${channel}`} onSubmit={say}>
      {offered.length > 1 && (
        <Choice
          label={t('feed.channel')}
          value={channel}
          options={offered.map((option) => [option, t(`terms.channel.${option}`)] as const)}
          onChange={(next) => (chosen.value = next)}
        />
      )}
      <div class="inline">
        <input
          ref={input}
          aria-label={t('feed.message')}
          placeholder={t('feed.to', { channel })}
          autocomplete="off"
          enterkeyhint="send"
          value={box.value}
          onInput={(event) => (box.value = event.currentTarget.value)}
        />
        <button aria-label={t('feed.send')} disabled={!open}>
          ↑
        </button>
      </div>
      <small role="status">{!open ? t('feed.shut') : channel !== 'PUBLIC' && t('feed.becomesPublic')}</small>
    </Form>
  );
}
