import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../words.js';

interface DialogProps {
  title: string;
  close(): void;
  role?: 'alertdialog';
  children: ComponentChildren;
}

/** Covers the page for as long as it is rendered. */
export function Dialog({ title, close, role, children }: DialogProps): JSX.Element {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    element.showModal();
    // Closing gives the focus back to the control that had it.
    return () => element.close();
  }, []);
  return (
    <dialog ref={dialog} role={role} aria-labelledby={id} onCancel={close}>
      <div class="stack">
        <h2 id={id}>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}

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

export function Confirmation(): JSX.Element | null {
  if (!asked.value) return null;
  const { question, answer } = asked.value;
  return (
    <Dialog key={question} role="alertdialog" title={question} close={() => reply(false)}>
      <div class="buttons">
        <button onClick={() => reply(false)}>{t('site.cancel')}</button>
        <button class="primary" onClick={() => reply(true)}>
          {answer}
        </button>
      </div>
    </Dialog>
  );
}
