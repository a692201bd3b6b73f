import type { JSX } from 'preact';
import type { Role } from '../api/catalogue.js';
import { RoleCard } from '../pages/rules.js';
import { Panel } from '../ui/parts.js';
import { t } from '../words.js';
import type { Draft } from './api.js';

/** The cards of the roles that the text speaks of come first, and the inherited ones are folded away. */
export function Cards({ ruleset, text }: { ruleset: Draft; text: string }): JSX.Element {
  const keys = new Set(text.toLowerCase().match(/\b[\w-]{1,40}(?="?:)/g));
  const isWritten = ({ code, abilities }: Role): boolean => [code, ...abilities].some((key) => keys.has(key));
  const inherited = ruleset.roles.filter((role) => !isWritten(role));
  const cards = (roles: readonly Role[]): JSX.Element => (
    <div class="cards">
      {roles.map((role) => (
        <RoleCard key={role.code} ruleset={ruleset} role={role} />
      ))}
    </div>
  );
  return (
    <Panel title={t('workshop.cards')}>
      {cards(ruleset.roles.filter(isWritten))}
      {inherited.length > 0 && (
        <details>
          <summary>{t('workshop.inherited', { n: inherited.length })}</summary>
          {cards(inherited)}
        </details>
      )}
    </Panel>
  );
}
