import type { JSX } from 'preact';
import { erase, signOut } from '../api/account.js';
import { roleOf, useRuleset } from '../api/catalogue.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { session, type Session } from '../api/identity.js';
import { Action, Copyable, Empty, Panel, Pending } from '../ui/parts.js';
import { t } from '../words/index.js';

const Results = graphql(`
  query Results {
    me {
      record {
        ruleset
        role
        played
        won
      }
    }
  }
`);

export function RecoverySecret(): JSX.Element | null {
  const held = session.value;
  if (!held?.recoverySecret) return null;
  const words = t().account;
  return (
    <section class="notice" aria-label={words.secret}>
      <p>{words.keepSecret}</p>
      <div class="inline">
        <Copyable label={words.secret} text={held.recoverySecret} />
        <button onClick={() => (session.value = { ...held, recoverySecret: null })}>{words.saved}</button>
      </div>
    </section>
  );
}

function Result({ ruleset: id, role, played, won }: ResultOf<typeof Results>['me']['record'][number]): JSX.Element {
  const ruleset = useRuleset(id);
  return (
    <div>
      <dt>
        {ruleset.name} · {roleOf(ruleset, role).name}
      </dt>
      <dd>
        {won}/{played}
      </dd>
    </div>
  );
}

export function AccountPage({ session: { account } }: { session: Session }): JSX.Element {
  const words = t().account;
  const { data, error } = useQuery(Results, {});
  return (
    <div class="page narrow">
      <h1>
        <bdi>{account.name}</bdi>
      </h1>
      <RecoverySecret />
      <Panel title={words.record}>
        {!data ? (
          <Pending error={error} />
        ) : data.me.record.length === 0 ? (
          <Empty>{words.noRecord}</Empty>
        ) : (
          <dl class="terms">
            {data.me.record.map((result) => (
              <Result {...result} />
            ))}
          </dl>
        )}
      </Panel>
      <Panel title={words.title}>
        <Copyable label={words.id} text={account.id} />
        <small>{words.idHint}</small>
        <div class="buttons">
          <Action run={signOut} confirm={words.signOutAsk}>
            {words.signOut}
          </Action>
          <Action class="quiet" run={erase} confirm={words.eraseAsk}>
            {words.erase}
          </Action>
        </div>
      </Panel>
    </div>
  );
}
