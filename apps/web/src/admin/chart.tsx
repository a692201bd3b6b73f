import type { JSX } from 'preact';
import { percent } from '../words.js';

export interface Bar {
  readonly name: string;
  /** From 0 to 1. */
  readonly length: number;
  readonly figure: string;
  readonly note?: string;
  readonly tone?: string;
}

/** A table to a screen reader, and a bar chart to the eye. */
export const Chart = ({ title, bars }: { title: string; bars: readonly Bar[] }): JSX.Element => (
  <table class="chart" hidden={bars.length === 0}>
    <caption class="kicker">{title}</caption>
    <tbody>
      {bars.map(({ name, length, figure, note, tone }) => (
        <tr key={name} class={tone}>
          <th scope="row">{name}</th>
          <td>
            <div class="bar">
              <div style={{ width: `${100 * length}%` }} />
            </div>
          </td>
          <td class="code">{figure}</td>
          <td class="code">
            <small>{note}</small>
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);

export const share = (name: string, part: number, whole: number, tone?: string): Bar => ({
  name,
  length: part / whole,
  figure: percent(part / whole),
  note: `${part}/${whole}`,
  tone,
});

export const longestFirst = (bars: readonly Bar[]): Bar[] => bars.toSorted((a, b) => b.length - a.length);
