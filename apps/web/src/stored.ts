import { batch, signal, type Signal } from '@preact/signals';

const PREFIX = 'lichina.';

interface Kept {
  readonly storage: Storage;
  readonly value: Signal<unknown>;
  readonly initial: unknown;
}

const kept = new Map<string, Kept>();

function keptIn<Value>(storage: Storage, name: string, initial: Value): Signal<Value> {
  const key = PREFIX + name;
  if (!kept.has(key)) {
    const saved = storage.getItem(key);
    const value = signal(saved ? (JSON.parse(saved) as Value) : initial);
    let known = value.peek();
    value.subscribe((next) => {
      if (next === known) return;
      known = next;
      if (next === initial) storage.removeItem(key);
      else storage.setItem(key, JSON.stringify(next));
    });
    kept.set(key, { storage, value, initial });
  }
  return kept.get(key)?.value as Signal<Value>;
}

/** Kept by this browser, and shared by its tabs. */
export const stored = <Value>(name: string, initial: Value): Signal<Value> => keptIn(localStorage, name, initial);

/** Kept by this tab, through reloads. */
export const draft = <Value>(name: string, initial: Value): Signal<Value> => keptIn(sessionStorage, name, initial);

/** Empties a storage of everything but `spared`, whether or not this page has read it. */
export function forget(storage: Storage, ...spared: string[]): void {
  const goes = (key: string): boolean => !spared.some((name) => key === PREFIX + name);
  batch(() => {
    for (const [key, entry] of kept) if (entry.storage === storage && goes(key)) entry.value.value = entry.initial;
  });
  for (const key of Object.keys(storage).filter(goes)) storage.removeItem(key);
}

addEventListener('storage', ({ key, newValue }) => {
  const entry = kept.get(key ?? '');
  if (entry) entry.value.value = newValue ? JSON.parse(newValue) : entry.initial;
});
