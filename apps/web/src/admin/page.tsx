import type { JSX } from 'preact';
import { post } from '../api/client.js';
import { adminToken } from '../api/identity.js';
import { useTick } from '../api/tick.js';
import { address } from '../router.js';
import { Field, Form } from '../ui/parts.js';
import { t } from '../words.js';
import { Accounts } from './accounts.js';
import { Games, Stalled } from './games.js';
import { adminPath } from './links.js';
import { Projections } from './projections.js';
import { Statistics } from './statistics.js';

const REFRESH_MS = 3000;

function Gate(): JSX.Element {
  async function enter(fields: FormData): Promise<void> {
    const token = String(fields.get('token')).trim();
    await post('{ admin { __typename } }', {}, token);
    adminToken.value = token;
  }
  return (
    <Form class="page narrow" onSubmit={enter}>
      <h1>{t('admin.title')}</h1>
      <p class="lead">{t('admin.gate')}</p>
      <div class="inline">
        <Field label={t('admin.token')}>
          <input name="token" type="password" pattern="\s*[!-~]+\s*" required autocomplete="current-password" />
        </Field>
        <button class="primary">{t('admin.enter')}</button>
      </div>
    </Form>
  );
}

const Tables = ({ tick }: { tick: number }): JSX.Element => (
  <div class="pair">
    <Games tick={tick} />
    <div class="column">
      <Stalled tick={tick} />
      <Projections tick={tick} />
    </div>
  </div>
);

const TABS = { games: Tables, accounts: Accounts, statistics: Statistics };
const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

function Office(): JSX.Element {
  const tick = useTick(REFRESH_MS);
  const tab = TAB_NAMES.find((name) => name === address.value.searchParams.get('tab')) ?? 'games';
  const Tab = TABS[tab];
  return (
    <div class="page">
      <header class="phase">
        <h1>{t('admin.title')}</h1>
        <button onClick={() => (adminToken.value = null)}>{t('account.signOut')}</button>
      </header>
      <nav class="sections" aria-label={t('admin.title')}>
        {TAB_NAMES.map((name) => (
          <a key={name} href={adminPath({ tab: name })} aria-current={name === tab ? 'page' : undefined}>
            {t(`admin.${name}`)}
          </a>
        ))}
      </nav>
      <Tab tick={tick} />
    </div>
  );
}

export const AdminPage = (): JSX.Element => (adminToken.value ? <Office /> : <Gate />);
