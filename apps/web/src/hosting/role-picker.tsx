import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { teamOf, type Role, type Ruleset } from '../api/catalogue.js';
import { TextField } from '../ui/fields.js';
import { Empty } from '../ui/parts.js';
import { t } from '../words.js';

interface Props {
  ruleset: Ruleset;
  roles: readonly string[];
  set(roles: readonly string[]): void;
}

/** Russian is mostly typed without the dots of ё. */
const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

function Row({ role: { code, name, description, faction, repeats }, roles, set }: Props & { role: Role }): JSX.Element {
  const count = roles.filter((other) => other === code).length;
  const step = (sign: string, label: string, next: readonly string[], disabled: boolean): JSX.Element => (
    <button type="button" data-repeats aria-label={label} disabled={disabled} onClick={() => set(next)}>
      {sign}
    </button>
  );
  return (
    <li>
      <details>
        <summary class={`role ${faction}`}>{name}</summary>
        <p class="about">{description}</p>
      </details>
      {step('−', t('create.dropRole', { name }), roles.toSpliced(roles.indexOf(code), 1), count === 0)}
      <b class="code">{count || ''}</b>
      {step('+', t('create.addRole', { name }), [...roles, code], count > 0 && !repeats)}
    </li>
  );
}

export function RolePicker(props: Props): JSX.Element {
  const [search, setSearch] = useState('');
  const has = (text: string): boolean => plain(text).includes(plain(search));
  const found = props.ruleset.roles
    .filter((role) => [role.code, role.name, role.description, teamOf(props.ruleset, role).name].some(has))
    .toSorted((a, b) => Number(has(b.name)) - Number(has(a.name)));
  return (
    // Enter in the search box would open the table.
    <div
      class="stack"
      onKeyDown={(event) => event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()}
    >
      <TextField type="search" label={t('create.search')} value={search} set={setSearch} />
      {found.length === 0 && <Empty>{t('create.noRole')}</Empty>}
      <ul class="picker">
        {found.map((role) => (
          <Row key={role.code} {...props} role={role} />
        ))}
      </ul>
    </div>
  );
}
