import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Refusal } from '../api/client.js';
import { t } from '../words/index.js';

const FAULT_MS = 10_000;
const NEWS_MS = 4000;

const toast = signal<{ error: unknown } | { news: string } | null>(null);
let timer: number | undefined;

function show(next: typeof toast.value): void {
  toast.value = next;
  clearTimeout(timer);
  timer = setTimeout(() => (toast.value = null), next && 'error' in next ? FAULT_MS : NEWS_MS);
}

export const report = (error: unknown): void => show({ error });
export const announce = (news: string): void => show({ news });

/** The kind of fault in the reader's language, then the server's own words on its cause. */
export function Fault({ error }: { error: unknown }): JSX.Element {
  const kinds: Record<string, string> = t().faults;
  return (
    <>
      <strong>{(error instanceof Refusal && kinds[error.code]) || t().faults.OTHER}</strong>{' '}
      <span lang="en">{error instanceof Error && error.message}</span>
    </>
  );
}

export function Toast(): JSX.Element {
  const shown = toast.value;
  return (
    <div class="toasts" role="alert">
      {shown && (
        <div class={'error' in shown ? 'toast bad' : 'toast'}>
          <p>{'error' in shown ? <Fault error={shown.error} /> : shown.news}</p>
          <button class="quiet" aria-label={t().close} onClick={() => (toast.value = null)}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}
