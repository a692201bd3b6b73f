import type { JSX, Ref } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Say } from '../api/commands.js';
import type { Channel, Seat, View } from '../api/fragments.js';
import { send } from '../api/outbox.js';
import { draft } from '../stored.js';
import { Choice, Form, Select } from '../ui/parts.js';
import { t } from '../words.js';
import { here, mySeat, seatName, useGame } from './context.js';

interface BoxProps {
  /** Of its draft. */
  name: string;
  channel: Channel;
  to?: number;
  disabled?: boolean;
  input?: Ref<HTMLInputElement>;
}

export function MessageBox({ name, channel, to, disabled, input }: BoxProps): JSX.Element {
  const { view } = useGame();
  const box = draft(name, '');
  const say = (): void => {
    const text = box.value.trim();
    box.value = '';
    if (text) void send(Say, { ...here(view), channel, to, text }, { draft: name, text });
  };
  return (
    <Form class="inline" onSubmit={say}>
      <input
        ref={input}
        aria-label={t('feed.message')}
        placeholder={to ? t('feed.toSeat', { name: seatName(view, to) }) : t('feed.to', { channel })}
        autocomplete="off"
        enterkeyhint="send"
        value={box.value}
        onInput={(event) => (box.value = event.currentTarget.value)}
      />
      <button aria-label={t('feed.send')} disabled={disabled}>
        ↑
      </button>
    </Form>
  );
}

/** Those whom a message can be for, where its channel needs one. */
function addressees({ seats, me }: View, channel: Channel): Seat[] | undefined {
  if (channel === 'WHISPER') return seats.filter(({ alive, number }) => alive && number !== me?.seat);
  return channel === 'MODERATOR' && !me ? seats.filter(({ present, bot }) => present && !bot) : undefined;
}

/** Nobody is put in a chat of two without choosing it. */
const firstOf = ({ channels }: View): Channel | undefined =>
  channels.find((channel) => channel !== 'MODERATOR' && channel !== 'WHISPER') ?? (channels[0] && 'PUBLIC');

/**
 * Words go only where they were meant to. Each channel has its own draft, and one that closes under the writer's
 * fingers stays chosen, and sends nothing, until the writer picks another.
 */
export function Composer(): JSX.Element {
  const { view } = useGame();
  const input = useRef<HTMLInputElement>(null);
  const chosen = draft<Channel | null>(`${view.gameId}.channel`, null);
  const addressee = draft<number | null>(`${view.gameId}.to`, null);
  const nameOf = (channel: Channel): string => `${view.gameId}.say.${channel}`;
  const stays = (channel: Channel): boolean =>
    view.channels.includes(channel) ||
    Boolean(draft(nameOf(channel), '').value) ||
    document.activeElement === input.current;
  const channel = chosen.value && stays(chosen.value) ? chosen.value : firstOf(view);
  useEffect(() => void (chosen.value = channel ?? null), [channel]);
  if (!channel) return <small>{view.me && !view.outcome ? t('feed.silent') : t('feed.closed')}</small>;

  const open = view.channels.includes(channel);
  const offered = open ? view.channels : [channel, ...view.channels];
  const seats = addressees(view, channel);
  const to = seats?.find(({ number }) => number === addressee.value)?.number;
  const hint = !open ? (mySeat(view)?.muted ? 'muted' : 'shut') : channel === 'WHISPER' ? 'whisper' : 'becomesPublic';
  return (
    <div class={`stack composer on-${channel}`}>
      {(offered.length > 1 || channel !== 'PUBLIC') && (
        <Choice
          label={t('feed.channel')}
          value={channel}
          options={offered.map(
            (option) =>
              [option, t(option === 'MODERATOR' && !view.me ? 'feed.oneSeat' : `terms.channel.${option}`)] as const,
          )}
          onChange={(next) => (chosen.value = next)}
        />
      )}
      {seats && (
        <Select
          required
          label={t('feed.addressee')}
          none={t('feed.addressee')}
          value={to}
          options={seats.map(({ number }) => [number, seatName(view, number)] as const)}
          onChange={(next) => (addressee.value = next ?? null)}
        />
      )}
      <MessageBox name={nameOf(channel)} channel={channel} to={to} disabled={!open || (seats && !to)} input={input} />
      <small role="status">{(!open || channel !== 'PUBLIC') && t(`feed.${hint}`)}</small>
    </div>
  );
}
