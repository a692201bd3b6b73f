import type { JSX } from 'preact';
import { now } from '../api/clock.js';
import { dateTime, duration, t } from '../words.js';

const HURRY_SECONDS = 15;
const HOUR = 3600;

export function Countdown({ endsAt }: { endsAt: string }): JSX.Element {
  const left = Math.max(0, Math.ceil((Date.parse(endsAt) - now.value) / 1000));
  return (
    <span
      class={left <= HURRY_SECONDS ? 'clock hurry' : left < HOUR ? 'clock' : 'clock long'}
      role="timer"
      aria-label={t('game.timeLeft')}
    >
      {left < HOUR ? (
        `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`
      ) : (
        <>
          {duration(left - (left % (left < 24 * HOUR ? 60 : HOUR)))}
          <small>{dateTime(endsAt)}</small>
        </>
      )}
    </span>
  );
}
