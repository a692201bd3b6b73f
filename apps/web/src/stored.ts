import { signal, type Signal } from '@preact/signals';

const signals = new Map<string, Signal<unknown>>();

function keptIn<Value>(storage: Storage, name: string, initial: Value): Signal<Value> {
  const key = `lichina.${name}`;
  if (!signals.has(key)) {
    const saved = storage.getItem(key);
    const value = signal(saved ? (JSON.parse(saved) as Value) : initial);
    let known = value.peek();
    value.subscribe((next) => {
      if (next !== known) storage.setItem(key, JSON.stringify((known = next)));
    });
    signals.set(key, value);
  }
  return signals.get(key) as Signal<Value>;
}

/** Kept by this browser, and shared by its tabs. */
export const stored = <Value>(name: string, initial: Value): Signal<Value> => keptIn(localStorage, name, initial);

/** Kept by this tab, through reloads. */
export const draft = <Value>(name: string, initial: Value): Signal<Value> => keptIn(sessionStorage, name, initial);

addEventListener('storage', ({ key, newValue }) => {
  const value = signals.get(key ?? '');
  if (value && newValue) value.value = JSON.parse(newValue);
});
