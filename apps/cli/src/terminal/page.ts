import { styleText } from 'node:util';
import wrapAnsi from 'wrap-ansi';
import { plain } from './plain.js';

export type Style = Parameters<typeof styleText>[0];

const INDENT = '  ';
const WIDEST = 100;

/** One format at a time, since Node 20 colours a list of them even for a pipe. */
const styled = (style: Style, text: string): string =>
  [style].flat().reduce((inner, format) => styleText(format, inner), text);

/** Text laid out for a terminal. All that it is given goes through `plain`. */
export class Page {
  private readonly lines: string[] = [];

  constructor(private readonly width = Math.min(process.stdout.columns || WIDEST, WIDEST)) {}

  toString(): string {
    return `${this.lines.join('\n')}\n`;
  }

  gap(): void {
    if (this.lines.at(-1)) this.lines.push('');
  }

  heading(text: string, style: Style = 'bold'): void {
    this.gap();
    this.lines.push(styled(style, `── ${plain(text)} `.padEnd(this.width, '─')));
  }

  /** A wrapped paragraph; `mark` stands in its margin. */
  paragraph(text: string, style: Style = [], mark = ''): void {
    this.hang(mark.padEnd(INDENT.length), plain(text), style);
  }

  /** Aligned columns, of which the last wraps. One that is empty throughout is left out. */
  table(rows: readonly (readonly string[])[], styleOf: (row: number) => Style = () => []): void {
    const cells = rows.map((row) => row.map(plain));
    const widthOf = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0));
    cells.forEach((row, i) => {
      const lead = row
        .slice(0, -1)
        .map((cell, column) => (widthOf(column) > 0 ? cell.padEnd(widthOf(column) + 2) : ''));
      this.hang(INDENT + INDENT + lead.join(''), row.at(-1) ?? '', styleOf(i));
    });
  }

  private hang(lead: string, text: string, style: Style): void {
    const wrapped = wrapAnsi(text, Math.max(20, this.width - lead.length)).split('\n');
    const margin = ' '.repeat(lead.length);
    this.lines.push(...wrapped.map((line, i) => styled(style, ((i === 0 ? lead : margin) + line).trimEnd())));
  }
}
