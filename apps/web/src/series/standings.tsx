import type { JSX } from 'preact';
import { Empty, Panel } from '../ui/parts.js';
import { locale, t } from '../words.js';

interface Standing {
  readonly account: string;
  readonly name: string;
  readonly played: number;
  readonly won: number;
  readonly left: number;
  readonly rating: number;
}

const COUNTS = ['played', 'won', 'left'] as const;

export const Standings = ({ rows }: { rows: readonly Standing[] }): JSX.Element => (
  <Panel title={t('series.standings')}>
    {rows.length === 0 && <Empty>{t('series.noStandings')}</Empty>}
    <table class="standings" hidden={rows.length === 0}>
      <thead>
        <tr>
          <th scope="col">{t('series.player')}</th>
          {[...COUNTS, 'rating' as const].map((column) => (
            <th key={column} scope="col">
              {t(`series.columns.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, i) => (
          <tr key={row.account}>
            <th scope="row">
              {i + 1}. <bdi>{row.name}</bdi>
            </th>
            {COUNTS.map((column) => (
              <td key={column}>{row[column]}</td>
            ))}
            <td>{row.rating.toLocaleString(locale(), { minimumFractionDigits: 1, maximumFractionDigits: 1 })}</td>
          </tr>
        ))}
      </tbody>
    </table>
    <small>{t('series.counted')}</small>
  </Panel>
);
