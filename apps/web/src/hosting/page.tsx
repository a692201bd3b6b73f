import type { JSX } from 'preact';
import { roleList, type Ruleset } from '../api/catalogue.js';
import type { Settings } from '../api/fragments.js';
import { randomText } from '../api/outbox.js';
import { isExtra } from '../game/terms.js';
import { useChosenRuleset } from '../pages/chosen-ruleset.js';
import { openTable } from '../pages/start.js';
import { draft } from '../stored.js';
import { NumberField, TextField } from '../ui/fields.js';
import { Form, Panel, Switch } from '../ui/parts.js';
import { t } from '../words.js';
import { Pace, type SettingsProps } from './pace.js';
import { RolePicker } from './role-picker.js';
import { chosenSeries, SeriesField } from './series.js';

interface Plan {
  readonly title?: string;
  readonly unlisted?: boolean;
  readonly moderated?: boolean;
  /** Those that the host has changed. */
  readonly settings?: Partial<Settings>;
  /** None: the ruleset picks. */
  readonly roles?: readonly string[];
}

/** A setting that the ruleset does not have is null, and gets no field. */
function HouseRules({ settings, set }: SettingsProps): JSX.Element {
  const { nightSeconds, daySeconds, schedule, endEarly, tie, ...plain } = settings;
  const values = Object.entries(plain) as [keyof typeof plain, unknown][];
  return (
    <Panel title={t('create.settings')}>
      <div class="fields">
        {values.map(
          ([name, value]) =>
            typeof value === 'number' && (
              <NumberField label={t(`settings.${name}`)} value={value} set={(next) => set({ [name]: next })} />
            ),
        )}
      </div>
      <Switch label={t('settings.tie')} on={tie === 'RANDOM'} set={(on) => set({ tie: on ? 'RANDOM' : 'NOBODY' })} />
      {values.map(
        ([name, value]) =>
          typeof value === 'boolean' && (
            <Switch
              label={t(`settings.${name}`)}
              hint={isExtra(name) ? t(`settings.hints.${name}`) : undefined}
              on={value}
              set={(on) => set({ [name]: on })}
            />
          ),
      )}
    </Panel>
  );
}

const defined = (settings: Partial<Settings>): Partial<Settings> =>
  Object.fromEntries(Object.entries(settings).filter(([, value]) => value != null));

function Plans({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  const plan = draft<Plan>(`plan.${ruleset.id}`, {});
  const { title = '', unlisted = false, moderated = false, settings, roles } = plan.value;
  const change = (part: Plan): void => void (plan.value = { ...plan.value, ...part });
  const rules: SettingsProps = {
    settings: { ...ruleset.defaults, ...settings },
    set: (part) => change({ settings: defined({ ...settings, ...part }) }),
  };
  const open = (): Promise<void> =>
    openTable({
      ruleset: ruleset.id,
      title: title.trim() || null,
      series: chosenSeries(),
      joinCode: unlisted ? randomText(6) : null,
      moderated,
      settings,
      roles: roles && [...roles],
    });

  return (
    <Form class="column" onSubmit={open}>
      <Panel title={t('create.who')}>
        <TextField
          label={`${t('create.name')} (${t('site.optional')})`}
          value={title}
          set={(next) => change({ title: next })}
        />
        <SeriesField />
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
      <Panel title={t('rules.title')} aside={roles && <span class="code">{t('site.seats', { n: roles.length })}</span>}>
        <Switch
          label={t('create.ownRoles')}
          hint={t('create.ownRolesHint')}
          on={Boolean(roles)}
          set={(on) => change({ roles: on ? [] : undefined })}
        />
        {roles && <RolePicker ruleset={ruleset} roles={roles} set={(next) => change({ roles: next })} />}
        {roles && <p role="status">{roleList(ruleset, roles)}</p>}
      </Panel>
      <Pace {...rules} />
      <HouseRules {...rules} />
      <div class="buttons">
        <button class="primary">{t('create.open')}</button>
      </div>
    </Form>
  );
}

export function HostingPage(): JSX.Element {
  const [ruleset, chooser] = useChosenRuleset();
  return (
    <div class="page narrow">
      <h1>{t('create.title')}</h1>
      {chooser}
      <p class="lead">{ruleset.description}</p>
      <Plans key={ruleset.id} ruleset={ruleset} />
    </div>
  );
}
