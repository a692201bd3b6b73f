import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { roleList } from '../api/catalogue.js';
import { Lean } from '../hosting/lean.js';
import { RolePicker } from '../hosting/role-picker.js';
import { playWithBots } from '../pages/start.js';
import { Action, Panel, Select } from '../ui/parts.js';
import { t } from '../words.js';
import type { Draft } from './api.js';

interface Props {
  ruleset: Draft;
  /** The text that `ruleset` was made from. None while the text in the editor is another. */
  definition: string | undefined;
  publish(): Promise<unknown>;
}

/** A role list to try the draft with: a setup, or roles picked by hand. */
export function Trial({ ruleset, definition, publish }: Props): JSX.Element {
  const [choice, setChoice] = useState<string | readonly string[]>();
  const { setups } = ruleset;
  // An author's own setups come after those that are inherited.
  const setup = typeof choice === 'object' ? undefined : (setups.find(({ code }) => code === choice) ?? setups.at(-1));
  const picked = typeof choice === 'object' ? choice : [];
  const roles = setup?.roles ?? picked.filter((code) => ruleset.roles.some((role) => role.code === code));
  const play = async (): Promise<void> => {
    await publish();
    await playWithBots(ruleset, { seats: roles.length, ...(setup ? { setup: setup.code } : { roles: [...roles] }) });
  };
  return (
    <Panel title={t('workshop.try')} aside={<span class="code">{t('site.seats', { n: roles.length })}</span>}>
      <Select
        label={t('workshop.list')}
        none={t('workshop.ownList')}
        value={setup?.code}
        options={setups.map(({ code, name, seats }) => [code, `${name} · ${t('site.seats', { n: seats })}`])}
        onChange={(code) => setChoice(code ?? roles)}
      />
      {!setup && <RolePicker ruleset={ruleset} roles={roles} set={setChoice} />}
      <p>{roleList(ruleset, roles)}</p>
      {definition !== undefined && roles.length > 0 && (
        <Lean definition={definition} roles={[...roles]} settings={setup?.settings} moderated={false} />
      )}
      <div class="buttons">
        <Action run={play} disabled={definition === undefined || roles.length === 0}>
          {t('workshop.play')}
        </Action>
      </div>
      <small>{t('workshop.playHint')}</small>
    </Panel>
  );
}
