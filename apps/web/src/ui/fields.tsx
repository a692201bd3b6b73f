import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t, UNITS } from '../words.js';
import { Field } from './parts.js';

interface Props<Value> {
  label: string;
  value: Value;
  set(value: Value): void;
}

export function TextField(
  props: Props<string> & { hint?: string; type?: 'search' | 'time'; required?: boolean },
): JSX.Element {
  const { label, hint, set, type, ...input } = props;
  return (
    <Field label={label} hint={hint}>
      <input {...input} type={type as 'text'} onInput={(event) => set(event.currentTarget.value)} />
    </Field>
  );
}

export const NumberField = ({ label, value, set }: Props<number>): JSX.Element => (
  <Field label={label}>
    <input
      type="number"
      min={0}
      required
      defaultValue={value}
      onInput={(event) => set(Number(event.currentTarget.value))}
    />
  </Field>
);

type Unit = keyof typeof UNITS;

const UNIT_NAMES = Object.keys(UNITS) as Unit[];

/** A number of seconds, typed in any unit. */
export function DurationField({ label, value, set }: Props<number>): JSX.Element {
  const [unit, setUnit] = useState(UNIT_NAMES.find((name) => value > 0 && value % UNITS[name] === 0) ?? 'minute');
  const count = value / UNITS[unit];
  function change(nextCount: number, nextUnit: Unit): void {
    setUnit(nextUnit);
    set(Math.round(nextCount * UNITS[nextUnit]));
  }
  return (
    <div class="inline duration">
      <NumberField label={label} value={count} set={(next) => change(next, unit)} />
      <select
        aria-label={t('site.unitOf', { label })}
        value={unit}
        onChange={(event) => change(count, event.currentTarget.value as Unit)}
      >
        {UNIT_NAMES.map((name) => (
          <option key={name} value={name}>
            {t(`site.units.${name}`, { n: count })}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Any number of the options. */
export function Checks<Value>(
  props: Props<readonly Value[]> & { options: readonly (readonly [Value, string])[] },
): JSX.Element {
  const { label, value, options, set } = props;
  const toggle = (option: Value): void =>
    set(value.includes(option) ? value.filter((other) => other !== option) : [...value, option]);
  return (
    <div class="chips" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={option}>
          <input type="checkbox" checked={value.includes(option)} onChange={() => toggle(option)} />
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}
