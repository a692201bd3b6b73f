import { useEffect, useRef } from 'preact/hooks';
import { now } from '../api/clock.js';
import { stored } from '../stored.js';
import { duration, phaseName, t } from '../words.js';
import { mySeat, tableName, useGame } from './context.js';

/** A warning comes with a tenth of the time left, in whole minutes, within these bounds. */
const WARNING_SECONDS = { least: 20, most: 1800 };

export const alertsOn = stored('alerts', false);

function chime(): void {
  const audio = new AudioContext();
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 660 }), new GainNode(audio, { gain: 0.2 })];
  volume.gain.setTargetAtTime(0, 0, 0.2);
  tone.connect(volume).connect(audio.destination);
  tone.onended = () => void audio.close();
  tone.start();
  tone.stop(1);
}

/** Phones give a page no notifications of its own, so they get the chime alone. */
const canNotify = (): boolean => 'Notification' in window && matchMedia('(hover: hover)').matches;

export function setAlerts(on: boolean): void {
  alertsOn.value = on;
  if (!on) return;
  chime();
  if (canNotify()) void Notification.requestPermission();
}

/** Others may see the screen, so an alert says only what is public. */
function alert(title: string, body: string, tag: string): void {
  if (!alertsOn.peek() || document.hasFocus()) return;
  chime();
  if (canNotify() && Notification.permission === 'granted')
    new Notification(title, { body, tag }).onclick = () => focus();
}

/** Tells a player who is in another tab that a phase has begun, or is about to end. */
export function useAlerts(): void {
  const game = useGame();
  const { view } = game;
  const { gameId, phase, me } = view;
  const table = tableName(game);

  const known = useRef(phase.index);
  useEffect(() => {
    if (known.current !== phase.index) alert(phaseName(phase), table, gameId);
    known.current = phase.index;
  }, [phase.index]);

  const awaited = me ? Boolean(mySeat(view)?.alive) && !me.ready : view.viewer === 'MODERATOR';
  useEffect(() => {
    if (!phase.endsAt || !awaited) return undefined;
    const left = (Date.parse(phase.endsAt) - now.peek()) / 1000;
    const tenth = Math.round(left / 10 / 60) * 60;
    const warning = Math.min(Math.max(tenth, WARNING_SECONDS.least), WARNING_SECONDS.most);
    if (left < warning) return undefined;
    const title = t('alerts.ending', { phase: phaseName(phase), left: duration(warning) });
    const timer = setTimeout(alert, (left - warning) * 1000, title, table, `${gameId} ending`);
    return () => clearTimeout(timer);
  }, [phase.endsAt, awaited]);
}
