import type { JSX } from 'preact';
import { useRulesets, type Ruleset } from '../api/catalogue.js';
import type { Settings } from '../api/fragments.js';
import { randomText } from '../api/outbox.js';
import { address, setQuery } from '../router.js';
import { draft } from '../stored.js';
import { Choice, Field, Form, Panel, Switch } from '../ui/parts.js';
import { t } from '../words.js';
import { openTable } from './start.js';

interface Plan {
  readonly unlisted: boolean;
  readonly moderated: boolean;
  readonly settings: Partial<Settings>;
  /** How many of each role. None: the ruleset picks. */
  readonly counts: Record<string, number> | null;
}

export function useChosenRuleset(): [Ruleset, JSX.Element] {
  const rulesets = useRulesets();
  const id = address.value.searchParams.get('ruleset') ?? 'noir';
  const chosen = rulesets.find((ruleset) => ruleset.id === id) ?? (rulesets[0] as Ruleset);
  const options = rulesets.map((ruleset) => [ruleset.id, ruleset.name] as const);
  return [
    chosen,
    <Choice
      label={t('create.ruleset')}
      value={chosen.id}
      options={options}
      onChange={(next) => setQuery('ruleset', next)}
    />,
  ];
}

const Count = ({ label, value, set }: { label: string; value: number; set(value: number): void }): JSX.Element => (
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

export function NewGamePage(): JSX.Element {
  const [ruleset, chooser] = useChosenRuleset();
  const plan = draft<Plan>(`plan.${ruleset.id}`, { unlisted: false, moderated: false, settings: {}, counts: null });
  const { unlisted, moderated, settings, counts } = plan.value;
  const change = (part: Partial<Plan>): unknown => (plan.value = { ...plan.value, ...part });
  const set = (name: string, value: unknown): unknown => change({ settings: { ...settings, [name]: value } });
  const values = Object.entries({ ...ruleset.defaults, ...settings }) as [keyof Settings, unknown][];
  const roles =
    counts &&
    Object.entries(counts).flatMap(([role, count]) => Array.from({ length: Math.min(count, 99) }, () => role));
  const open = (): Promise<void> =>
    openTable({ ruleset: ruleset.id, moderated, settings, roles, joinCode: unlisted ? randomText(6) : null });

  return (
    <Form class="page narrow" onSubmit={open}>
      <h1>{t('create.title')}</h1>
      {chooser}
      <p class="lead">{ruleset.description}</p>
      <Panel title={t('create.who')}>
        <Switch
          label={t('create.unlisted')}
          hint={t('create.unlistedHint')}
          on={unlisted}
          set={(on) => change({ unlisted: on })}
        />
        <Switch
          label={t('create.moderated')}
          hint={t('create.moderatedHint')}
          on={moderated}
          set={(on) => change({ moderated: on })}
        />
      </Panel>
      <Panel key={ruleset.id} title={t('create.settings')}>
        <div class="fields">
          {values.map(
            ([name, value]) =>
              typeof value === 'number' && (
                <Count label={t(`settings.${name}`)} value={value} set={(next) => set(name, next)} />
              ),
          )}
        </div>
        <small>{t('create.noClock')}</small>
        {values.map(
          ([name, value]) =>
            typeof value === 'boolean' && (
              <Switch label={t(`settings.${name}`)} on={value} set={(on) => set(name, on)} />
            ),
        )}
        <Switch
          label={t('settings.tie')}
          on={(settings.tie ?? ruleset.defaults.tie) === 'RANDOM'}
          set={(on) => set('tie', on ? 'RANDOM' : 'NOBODY')}
        />
      </Panel>
      <Panel
        key={`${ruleset.id} roles`}
        title={t('rules.title')}
        aside={roles && <span class="code">{t('site.seats', { n: roles.length })}</span>}
      >
        <Switch
          label={t('create.ownRoles')}
          hint={t('create.ownRolesHint')}
          on={Boolean(counts)}
          set={(on) => change({ counts: on ? {} : null })}
        />
        {counts && (
          <div class="fields">
            {ruleset.roles.map(({ code, name }) => (
              <Count
                label={name}
                value={counts[code] ?? 0}
                set={(count) => change({ counts: { ...counts, [code]: count } })}
              />
            ))}
          </div>
        )}
      </Panel>
      <div class="buttons">
        <button class="primary">{t('create.open')}</button>
      </div>
    </Form>
  );
}
