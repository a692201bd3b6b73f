import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { roleOf, type Ruleset } from '../api/catalogue.js';
import { Select } from '../ui/parts.js';
import { phaseAt, phaseName, t } from '../words.js';
import { type Bar, Chart, longestFirst, share } from './chart.js';

interface Death {
  readonly role: string;
  readonly phase: number;
  readonly causes: readonly string[];
  readonly deaths: number;
}

const TABLE_CAUSES = ['execution', 'removal', 'poison'] as const;

function causeName({ abilities }: Ruleset, code: string): string {
  const ofTable = TABLE_CAUSES.find((cause) => cause === code);
  return ofTable ? t(`admin.causes.${ofTable}`) : (abilities.find((ability) => ability.code === code)?.name ?? code);
}

const total = (rows: readonly Death[]): number => rows.reduce((sum, { deaths }) => sum + deaths, 0);

const shares = (rows: readonly Death[], nameOf: (row: Death) => string): Bar[] =>
  [...new Set(rows.map(nameOf))].map((name) =>
    share(name, total(rows.filter((row) => nameOf(row) === name)), total(rows)),
  );

export function Deaths({ ruleset, all }: { ruleset: Ruleset; all: readonly Death[] }): JSX.Element {
  const [role, setRole] = useState<string | undefined>(undefined);
  const rows = all.filter((row) => row.role === (role ?? row.role)).toSorted((a, b) => a.phase - b.phase);
  const roles = [...new Set(all.map((row) => row.role))].map((code) => [code, roleOf(ruleset, code).name] as const);
  const causesOf = ({ causes }: Death): string => causes.map((code) => causeName(ruleset, code)).join(' + ');
  return (
    <div class="stack">
      <Select<string>
        label={t('admin.role')}
        value={role}
        options={roles}
        onChange={setRole}
        none={t('admin.everyRole')}
      />
      <Chart title={t('admin.deathsWhen')} bars={shares(rows, ({ phase }) => phaseName(phaseAt(phase)))} />
      <Chart title={t('admin.deathsOf')} bars={longestFirst(shares(rows, causesOf))} />
    </div>
  );
}
