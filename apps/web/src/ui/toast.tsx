import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Refusal } from '../api/client.js';
import { t } from '../words.js';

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

/** The server words its refusals in the reader's language. */
export const faultText = (error: unknown): string => (error instanceof Refusal ? error.message : t('site.fault'));

export function Toast(): JSX.Element {
  const shown = toast.value;
  return (
    <div class="toasts" role="alert">
      {shown && (
        <div class={'error' in shown ? 'toast bad' : 'toast'}>
          <p>{'error' in shown ? faultText(shown.error) : shown.news}</p>
          <button class="quiet" aria-label={t('site.close')} onClick={() => (toast.value = null)}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}
