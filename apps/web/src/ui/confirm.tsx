import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../words.js';

const asked = signal<{ question: string; answer: string; settle(agreed: boolean): void } | null>(null);

function reply(agreed: boolean): void {
  asked.peek()?.settle(agreed);
  asked.value = null;
}

/** Whether the user agrees. `answer` is the verb on the button that says yes. */
export function ask(question: string, answer: string): Promise<boolean> {
  reply(false);
  return new Promise((settle) => (asked.value = { question, answer, settle }));
}

export function withdraw(question: string | undefined): void {
  if (asked.peek()?.question === question) reply(false);
}

function Dialog({ question, answer }: { question: string; answer: string }): JSX.Element {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    element.showModal();
    // Closing gives the focus back to the control that had it.
    return () => element.close();
  }, []);
  return (
    <dialog ref={dialog} role="alertdialog" aria-labelledby={id} onCancel={() => reply(false)}>
      <h2 id={id}>{question}</h2>
      <div class="buttons">
        <button onClick={() => reply(false)}>{t('site.cancel')}</button>
        <button class="primary" onClick={() => reply(true)}>
          {answer}
        </button>
      </div>
    </dialog>
  );
}

export const Confirmation = (): JSX.Element | null =>
  asked.value && <Dialog key={asked.value.question} {...asked.value} />;
