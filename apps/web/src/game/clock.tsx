import type { JSX } from 'preact';
import { now } from '../api/clock.js';
import { Pause, Resume, SetDeadline } from '../api/commands.js';
import type { View } from '../api/fragments.js';
import { send } from '../api/outbox.js';
import { Action, Field, Form, Panel } from '../ui/parts.js';
import { dateTime, duration, phaseName, t } from '../words.js';
import { here, useGame } from './context.js';

const HURRY_SECONDS = 15;
const HOUR = 3600;
/** The extensions on offer, in seconds. */
const STEPS = [60, 300, HOUR, 24 * HOUR];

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

/** A first deadline needs more notice than the least step gives. */
function stepsUpTo(latest: string, { phase: { endsAt }, paused }: View): number[] {
  if (!endsAt) return paused ? [] : STEPS.slice(1);
  const most = Math.floor((Date.parse(latest) - Date.parse(endsAt)) / 1000);
  return [...new Set(STEPS.map((step) => Math.min(step, most)))].filter((step) => step > 0);
}

function Deadline({ latest }: { latest: string }): JSX.Element {
  const { view } = useGame();
  const { endsAt } = view.phase;
  const phase = phaseName(view.phase);
  const set = (time: number): Promise<unknown> =>
    send(SetDeadline, { ...here(view), endsAt: new Date(time).toISOString() });
  // A moderator can change it again, and a seated host cannot.
  const once = (question: string): string | undefined => (view.moderated ? undefined : question);
  return (
    <>
      <div class="buttons even">
        {stepsUpTo(latest, view).map((step) => (
          <Action
            key={step}
            confirm={once(t(endsAt ? 'clock.extendAsk' : 'clock.limitAsk', { phase, time: duration(step) }))}
            run={() => set((endsAt ? Date.parse(endsAt) : now.peek()) + step * 1000)}
          >
            {t(endsAt ? 'clock.extend' : 'clock.limit', { time: duration(step) })}
          </Action>
        ))}
      </div>
      <Form
        class="inline"
        confirm={once(t('clock.setAsk', { phase }))}
        onSubmit={(fields) => set(Date.parse(String(fields.get('end'))))}
      >
        <Field label={t('clock.exact')}>
          <input name="end" type="datetime-local" required />
        </Field>
        <button>{t('clock.set')}</button>
      </Form>
    </>
  );
}

/** For whoever has power over the clock. */
export function ClockPanel(): JSX.Element | null {
  const { view } = useGame();
  const { powers, phase, paused } = view;
  if (!powers?.pause && !powers?.setDeadline) return null;
  const state = paused
    ? t('clock.paused')
    : phase.endsAt
      ? t('clock.until', { time: dateTime(phase.endsAt) })
      : t('game.noDeadline');
  return (
    <Panel title={t('clock.title')} aside={<span class="code">{state}</span>}>
      {powers.setDeadline && <Deadline latest={powers.setDeadline.latest} />}
      <div class="buttons even">
        {powers.pause && <Action run={() => send(Pause, here(view))}>{t('clock.pause')}</Action>}
        {powers.clearDeadline && (
          <Action run={() => send(SetDeadline, { ...here(view), endsAt: null })}>{t('clock.clear')}</Action>
        )}
      </div>
      {!view.moderated && <small>{t('clock.once')}</small>}
    </Panel>
  );
}

export function Paused(): JSX.Element | null {
  const { view } = useGame();
  if (!view.paused) return null;
  return (
    <div class="notice inline" role="status">
      <p>{t('clock.pausedHint')}</p>
      {view.powers?.resume && <Action run={() => send(Resume, here(view))}>{t('clock.resume')}</Action>}
    </div>
  );
}
