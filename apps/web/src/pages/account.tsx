import type { JSX } from 'preact';
import { erase, signOut } from '../api/account.js';
import { roleOf, useRuleset } from '../api/catalogue.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { session, type Session } from '../api/identity.js';
import { Action, Copyable, Empty, Panel, Pending } from '../ui/parts.js';
import { t } from '../words.js';
import { WithRuleset } from './chosen-ruleset.js';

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
  return (
    <section class="notice" aria-label={t('account.secret')}>
      <p>{t('account.keepSecret')}</p>
      <div class="inline">
        <Copyable label={t('account.secret')} text={held.recoverySecret} />
        <button onClick={() => (session.value = { ...held, recoverySecret: null })}>{t('account.saved')}</button>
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
  const { data, error } = useQuery(Results, {});
  return (
    <div class="page narrow">
      <h1>
        <bdi>{account.name}</bdi>
      </h1>
      <RecoverySecret />
      <Panel title={t('account.record')}>
        {!data ? (
          <Pending error={error} />
        ) : data.me.record.length === 0 ? (
          <Empty>{t('account.noRecord')}</Empty>
        ) : (
          [...new Set(data.me.record.map(({ ruleset }) => ruleset))].map((id) => (
            <WithRuleset key={id} id={id}>
              <dl class="terms">{data.me.record.map((result) => result.ruleset === id && <Result {...result} />)}</dl>
            </WithRuleset>
          ))
        )}
      </Panel>
      <Panel title={t('account.title')}>
        <Copyable label={t('account.id')} text={account.id} />
        <small>{t('account.idHint')}</small>
        <div class="buttons">
          <Action run={signOut} confirm={t('account.signOutAsk', { name: account.name })}>
            {t('account.signOut')}
          </Action>
          <Action class="quiet" run={erase} confirm={t('account.eraseAsk', { name: account.name })}>
            {t('account.erase')}
          </Action>
        </div>
      </Panel>
    </div>
  );
}
