import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { t } from '../words.js';
import { Mask } from './art.js';
import { ask, withdraw } from './confirm.js';
import { announce, faultText, report } from './toast.js';

export interface Parent {
  children?: ComponentChildren;
}

export function Panel(props: Parent & { title: string; class?: string; aside?: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <section class={`panel ${props.class ?? ''}`} aria-labelledby={id}>
      <header>
        <h2 id={id}>{props.title}</h2>
        {props.aside}
      </header>
      {props.children}
    </section>
  );
}

export const Field = ({ label, hint, children }: Parent & { label: string; hint?: string }): JSX.Element => (
  <label class="field">
    <span>{label}</span>
    {children}
    {hint && <small>{hint}</small>}
  </label>
);

export const Empty = ({ children }: Parent): JSX.Element => <p class="empty">{children}</p>;

/** Stands in for what has not come, or could not. */
export const Pending = ({ error }: { error?: unknown }): JSX.Element => (
  <div class={error ? 'pending' : 'pending waiting'} role="status">
    <Mask />
    <p>{error ? faultText(error) : t('site.loading')}</p>
  </div>
);

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [Value, ComponentChildren])[];
  onChange(value: Value): void;
  class?: string;
}

/** Radio buttons, which the arrow keys move through. */
export function Choice<Value>({ label, value, options, onChange, class: look }: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <div class={look ?? 'segments'} role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={option}>
          <input type="radio" name={name} required checked={option === value} onChange={() => onChange(option)} />
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}

/** Runs `work` once `question`, if there is one, has had a yes. Shows a failure, and ignores a second press meanwhile. */
function useWork<Input>(
  work: (input: Input) => unknown,
  question: string | undefined,
): [busy: boolean, run: (input: Input, answer: string) => void] {
  const [busy, setBusy] = useState(false);
  const latest = useRef(work);
  latest.current = work;
  // A question that is no longer true must not be answered.
  useEffect(() => () => withdraw(question), [question]);
  const run = (input: Input, answer: string): void => {
    if (busy) return;
    setBusy(true);
    void (async () => (!question || (await ask(question, answer))) && latest.current(input))()
      .catch(report)
      .finally(() => setBusy(false));
  };
  return [busy, run];
}

interface Confirmable extends Parent {
  class?: string;
  /** A question to ask first, for what cannot be undone. It names its object. */
  confirm?: string;
}

export function Form({
  onSubmit,
  confirm,
  ...props
}: Confirmable & { onSubmit(fields: FormData): unknown }): JSX.Element {
  const [busy, run] = useWork(onSubmit, confirm);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    run(new FormData(event.target as HTMLFormElement, event.submitter), event.submitter?.textContent ?? '');
  };
  return <form class="stack" {...props} aria-busy={busy} onSubmit={submit} />;
}

interface ActionProps extends Confirmable {
  run(): unknown;
  disabled?: boolean;
  'aria-label'?: string;
  'aria-pressed'?: boolean;
}

export function Action({ run: work, confirm, ...props }: ActionProps): JSX.Element {
  const [busy, run] = useWork<undefined>(work, confirm);
  return (
    <button
      type="button"
      {...props}
      aria-busy={busy}
      onClick={({ currentTarget }) => run(undefined, currentTarget.textContent)}
    />
  );
}

export function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const copy = (): Promise<void> => navigator.clipboard.writeText(text).then(() => announce(t('site.copied')));
  return (
    <div class="inline">
      <Field label={label}>
        <input class="code" readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      </Field>
      {isSecureContext && <Action run={copy}>{t('site.copy')}</Action>}
    </div>
  );
}

interface SelectProps<Value> {
  label: string;
  value: Value | undefined;
  options: readonly (readonly [Value, string])[];
  onChange(value: Value | undefined): void;
  required?: boolean;
  /** What to call no choice, where that means something. */
  none?: string;
}

export function Select<Value extends string | number>(props: SelectProps<Value>): JSX.Element {
  const { label, value, options, onChange, required, none } = props;
  return (
    <Field label={label}>
      <select
        required={required}
        value={value ?? ''}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex - 1]?.[0])}
      >
        <option value="">{none ?? (required ? '…' : `— ${t('site.optional')}`)}</option>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function Switch(props: { label: string; hint?: string; on: boolean; set(on: boolean): void }): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" checked={props.on} onChange={(event) => props.set(event.currentTarget.checked)} />
      <span>
        {props.label}
        {props.hint && <small>{props.hint}</small>}
      </span>
    </label>
  );
}
