import type { JSX } from 'preact';
import { recover, signUp } from '../api/account.js';
import { FEATURED, useRuleset } from '../api/catalogue.js';
import { draft } from '../stored.js';
import { Poster } from '../ui/art.js';
import { Field, Form } from '../ui/parts.js';
import { t } from '../words.js';
import { playWithBots } from './start.js';

export function WelcomePage({ invited }: { invited: boolean }): JSX.Element {
  const featured = useRuleset(FEATURED);
  const name = draft('name', '');

  async function enter(fields: FormData): Promise<void> {
    await signUp(name.value);
    if (fields.has('bots')) await playWithBots(featured);
  }

  return (
    <div class="welcome">
      <Poster />
      <div class="stack">
        <p class="kicker">{invited ? t('welcome.invited') : t('welcome.kicker')}</p>
        <h1>{t('welcome.title')}</h1>
        <p class="lead">{t('welcome.lead')}</p>
        <Form onSubmit={enter}>
          <Field label={t('welcome.name')}>
            <input
              required
              autocomplete="nickname"
              value={name.value}
              onInput={(event) => (name.value = event.currentTarget.value)}
            />
          </Field>
          <div class="buttons">
            {!invited && (
              <button class="primary" name="bots">
                {t('welcome.withBots', { ruleset: featured.name })}
              </button>
            )}
            <button class={invited ? 'primary' : ''}>{invited ? t('welcome.toTable') : t('welcome.enter')}</button>
          </div>
        </Form>
        <details>
          <summary>{t('welcome.returning')}</summary>
          <Form class="inline" onSubmit={(fields) => recover(String(fields.get('secret')))}>
            <Field label={t('account.secret')}>
              <input name="secret" type="password" required autocomplete="current-password" />
            </Field>
            <button>{t('welcome.recover')}</button>
          </Form>
        </details>
      </div>
    </div>
  );
}
