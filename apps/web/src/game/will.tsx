import type { JSX } from 'preact';
import { WriteWill } from '../api/commands.js';
import type { Self } from '../api/fragments.js';
import { send } from '../api/outbox.js';
import { draft } from '../stored.js';
import { Field, Form, Panel } from '../ui/parts.js';
import { t } from '../words.js';
import { useGame } from './context.js';

export function WillForm({ me }: { me: Self }): JSX.Element {
  const { gameId } = useGame().view;
  const typed = draft<string | null>(`${gameId}.will`, null);
  const kept = me.will ?? '';
  const text = typed.value ?? kept;
  const changed = text.trim() !== kept;

  async function keep(): Promise<void> {
    if ((await send(WriteWill, { gameId, text: text.trim() || null })) && typed.value === text) typed.value = null;
  }

  return (
    <Panel title={t('self.will')} aside={changed && <span class="tag DAY">{t('self.unsaved')}</span>}>
      <Form onSubmit={keep}>
        <Field label={t('self.willHint')}>
          <textarea rows={3} value={text} onInput={(event) => (typed.value = event.currentTarget.value)} />
        </Field>
        <button disabled={!changed}>{t('self.keepWill')}</button>
      </Form>
    </Panel>
  );
}
