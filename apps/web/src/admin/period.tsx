import type { JSX } from 'preact';
import { address, setQuery } from '../router.js';
import { Field } from '../ui/parts.js';
import { t } from '../words.js';

export interface Period {
  readonly from?: string;
  readonly before?: string;
  readonly series?: string;
}

/** Midnight in the browser's own zone, `later` days after a date field's value. */
function midnight(date: string, later: number): string | undefined {
  const time = new Date(`${date}T00:00`);
  time.setDate(time.getDate() + later);
  return Number.isNaN(time.getTime()) ? undefined : time.toISOString();
}

/** An id, or a link that ends in one. */
const idIn = (typed: string): string =>
  typed
    .trim()
    .replace(/\/?([?#].*)?$/, '')
    .split('/')
    .at(-1) ?? '';

/** Which ended games the figures count, kept in the page's address. */
export function usePeriod(): [Period, JSX.Element] {
  const valueOf = (name: string): string => address.value.searchParams.get(name) ?? '';
  const bound = (name: string): object => ({
    value: valueOf(name),
    onChange: ({ target }: Event) => setQuery(name, (target as HTMLInputElement).value),
  });
  return [
    {
      from: midnight(valueOf('from'), 0),
      before: midnight(valueOf('to'), 1),
      series: idIn(valueOf('series')) || undefined,
    },
    <div class="period">
      <Field label={t('admin.period.from')}>
        <input type="date" {...bound('from')} />
      </Field>
      <Field label={t('admin.period.to')}>
        <input type="date" {...bound('to')} />
      </Field>
      <Field label={t('admin.period.series')}>
        <input {...bound('series')} />
      </Field>
    </div>,
  ];
}
