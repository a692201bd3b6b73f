import type { JSX } from 'preact';
import { roleList, type Ruleset } from '../api/catalogue.js';
import type { Settings } from '../api/fragments.js';
import { useQuery } from '../api/hooks.js';
import { randomText } from '../api/outbox.js';
import { isExtra } from '../game/terms.js';
import { RulesetLinkForm, useChosenRuleset } from '../pages/chosen-ruleset.js';
import { openTable } from '../pages/start.js';
import { address, go } from '../router.js';
import { draft } from '../stored.js';
import { NumberField, TextField } from '../ui/fields.js';
import { Choice, Form, Panel, Pending, Switch } from '../ui/parts.js';
import { lang, t } from '../words.js';
import { Lean } from './lean.js';
import { Pace, type SettingsProps } from './pace.js';
import { RolePicker } from './role-picker.js';
import { chosenSeries, SeriesField } from './series.js';
import { SetupPicker, Setups, type Setup } from './setups.js';

/** Where the roles come from. */
type List = 'drawn' | 'setup' | 'own';

interface Plan {
  readonly title?: string;
  readonly unlisted?: boolean;
  readonly moderated?: boolean;
  /** Those that the host has changed. */
  readonly settings?: Partial<Settings>;
  readonly list?: List;
  readonly setup?: string;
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

/** A setup near this size is shown first. */
const USUAL_SEATS = 9;

function Plans({ ruleset, setups }: { ruleset: Ruleset; setups: readonly Setup[] }): JSX.Element {
  const linked = address.value.searchParams.get('setup');
  const plan = draft<Plan>(`plan.${ruleset.id}.${linked}`, linked ? { list: 'setup', setup: linked } : {});
  const { title = '', unlisted = false, moderated = false, settings, list = 'drawn' } = plan.value;
  const usual = setups.find(({ seats }) => seats >= USUAL_SEATS) ?? setups[0];
  const setup = list === 'setup' ? (setups.find(({ code }) => code === plan.value.setup) ?? usual) : undefined;
  const own = list === 'own' ? [...(plan.value.roles ?? [])] : undefined;
  const roles = setup?.roles ?? own;
  const lists: List[] = usual ? ['drawn', 'setup', 'own'] : ['drawn', 'own'];
  const change = (part: Plan): void => void (plan.value = { ...plan.value, ...part });
  const rules: SettingsProps = {
    settings: { ...(setup?.settings ?? ruleset.defaults), ...settings },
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
      setup: setup?.code,
      roles: own,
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
        <Choice
          label={t('rules.title')}
          value={list}
          options={lists.map((option) => [option, t(`create.lists.${option}`)] as const)}
          // A list of one's own starts from the setup that was on show.
          onChange={(next) => change({ list: next, roles: roles ?? plan.value.roles })}
        />
        {!roles && <small>{t('create.drawnHint', { least: ruleset.minSeats, most: ruleset.maxSeats })}</small>}
        {setup && (
          <SetupPicker ruleset={ruleset} setups={setups} chosen={setup} choose={(code) => change({ setup: code })} />
        )}
        {own && <RolePicker ruleset={ruleset} roles={own} set={(next) => change({ roles: next })} />}
        {own && <p role="status">{roleList(ruleset, own)}</p>}
        {roles && roles.length > 0 && (
          <Lean
            ruleset={ruleset.id}
            roles={roles}
            settings={defined({ ...setup?.settings, ...settings })}
            moderated={moderated}
          />
        )}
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
  const { data, error } = useQuery(Setups, { id: ruleset.id, lang: lang.value });
  return (
    <div class="page narrow">
      <h1>{t('create.title')}</h1>
      {chooser}
      <div>
        <p class="lead">
          {ruleset.description} <a href={`/rules?ruleset=${ruleset.id}`}>{t('rules.title')}</a>
        </p>
        <details>
          <summary>{t('create.published')}</summary>
          <RulesetLinkForm onId={(id) => go(`/new?ruleset=${encodeURIComponent(id)}`)} />
          <a href={`/workshop?ruleset=${ruleset.id}`}>{t('workshop.changeThese')}</a>
        </details>
      </div>
      {data ? <Plans key={ruleset.id} ruleset={ruleset} setups={data.ruleset.setups} /> : <Pending error={error} />}
    </div>
  );
}
