import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { post } from '../api/client.js';
import { adminToken } from '../api/identity.js';
import { Field, Form } from '../ui/parts.js';
import { t } from '../words.js';
import { Games, Stalled } from './games.js';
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

function Office(): JSX.Element {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setTick((count) => count + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="page">
      <header class="phase">
        <h1>{t('admin.title')}</h1>
        <button onClick={() => (adminToken.value = null)}>{t('account.signOut')}</button>
      </header>
      <div class="pair">
        <div class="column">
          <Games tick={tick} />
          <Stalled tick={tick} />
          <Projections tick={tick} />
        </div>
        <Statistics tick={tick} />
      </div>
    </div>
  );
}

export const AdminPage = (): JSX.Element => (adminToken.value ? <Office /> : <Gate />);
