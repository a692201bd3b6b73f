import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { t } from '../words/index.js';
import { Mask } from './art.js';
import { announce, Fault, report } from './toast.js';

interface Parent {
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
    <p>{error ? <Fault error={error} /> : t().loading}</p>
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

/** Runs `work`, shows its failure, and ignores a second press meanwhile. */
function useWork<Input>(work: (input: Input) => unknown): [busy: boolean, run: (input: Input) => void] {
  const [busy, setBusy] = useState(false);
  const run = (input: Input): void => {
    if (busy) return;
    setBusy(true);
    void (async () => work(input))()
      .catch(report)
      .finally(() => setBusy(false));
  };
  return [busy, run];
}

interface FormProps extends Parent {
  class?: string;
  onSubmit(fields: FormData): unknown;
}

export function Form({ onSubmit, ...props }: FormProps): JSX.Element {
  const [busy, run] = useWork(onSubmit);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    run(new FormData(event.target as HTMLFormElement, event.submitter));
  };
  return <form class="stack" {...props} aria-busy={busy} onSubmit={submit} />;
}

interface ActionProps extends Parent {
  run(): unknown;
  class?: string;
  disabled?: boolean;
  'aria-label'?: string;
  /** A question to ask first. */
  confirm?: string;
}

export function Action({ run: work, confirm: question, ...props }: ActionProps): JSX.Element {
  const [busy, run] = useWork(() => (!question || confirm(question)) && work());
  return <button type="button" {...props} aria-busy={busy} onClick={run} />;
}

export function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const copy = (): Promise<void> => navigator.clipboard.writeText(text).then(() => announce(t().copied));
  return (
    <div class="inline">
      <Field label={label}>
        <input class="code" readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      </Field>
      {isSecureContext && <Action run={copy}>{t().copy}</Action>}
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
        <option value="">{none ?? (required ? '…' : `— ${t().optional}`)}</option>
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
