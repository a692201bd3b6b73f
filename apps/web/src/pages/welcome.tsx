import type { JSX } from 'preact';
import { recover, signUp } from '../api/account.js';
import { useRuleset } from '../api/catalogue.js';
import { draft } from '../stored.js';
import { Poster } from '../ui/art.js';
import { Field, Form } from '../ui/parts.js';
import { t } from '../words/index.js';
import { playWithBots } from './start.js';

export function WelcomePage({ invited }: { invited: boolean }): JSX.Element {
  const words = t().welcome;
  const noir = useRuleset('noir');
  const name = draft('name', '');

  async function enter(fields: FormData): Promise<void> {
    await signUp(name.value);
    if (fields.has('bots')) await playWithBots(noir);
  }

  return (
    <div class="welcome">
      <Poster />
      <div class="stack">
        <p class="kicker">{invited ? words.invited : words.kicker}</p>
        <h1>{words.title}</h1>
        <p class="lead">{words.lead}</p>
        <Form onSubmit={enter}>
          <Field label={words.name}>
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
                {t().home.withBots}
              </button>
            )}
            <button class={invited ? 'primary' : ''}>{invited ? words.toTable : words.enter}</button>
          </div>
        </Form>
        <details>
          <summary>{words.returning}</summary>
          <Form class="inline" onSubmit={(fields) => recover(String(fields.get('secret')))}>
            <Field label={t().account.secret}>
              <input name="secret" type="password" required autocomplete="current-password" />
            </Field>
            <button>{words.recover}</button>
          </Form>
        </details>
      </div>
    </div>
  );
}
