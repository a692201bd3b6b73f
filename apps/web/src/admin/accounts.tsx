import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { request } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { useQuery, useThrottled } from '../api/hooks.js';
import { PAGE_SIZE, usePages } from '../pages/game-list.js';
import { address, setQuery } from '../router.js';
import { Action, Copyable, Empty, Field, Panel, Pending, Switch } from '../ui/parts.js';
import { locale, t } from '../words.js';
import { GameList } from './games.js';
import { adminPath } from './links.js';

const Found = graphql(`
  query Found($name: String, $suspended: Boolean, $first: Int, $after: Cursor) {
    admin {
      accounts(name: $name, suspended: $suspended, first: $first, after: $after) {
        accounts {
          id
          name
          createdAt
          suspended
        }
        next
      }
    }
  }
`);
const Career = graphql(`
  query Career($id: ID!) {
    admin {
      account(id: $id) {
        name
        createdAt
        suspended
        record {
          played
          won
          left
        }
      }
    }
  }
`);
const Suspend = graphql(`
  mutation Suspend($id: ID!, $suspended: Boolean) {
    suspendAccount(id: $id, suspended: $suspended) {
      id
    }
  }
`);

const since = (instant: string): string =>
  t('admin.since', { date: new Date(instant).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' }) });

function List({ name, suspended, tick }: { name: string; suspended: boolean; tick: number }): JSX.Element {
  const [after, turner] = usePages();
  const { data, error } = useQuery(Found, { name, suspended: suspended || null, first: 2 * PAGE_SIZE, after }, tick);
  if (!data) return <Pending error={error} />;
  const { accounts, next } = data.admin.accounts;
  return (
    <>
      {accounts.length === 0 && <Empty>{t('admin.noAccounts')}</Empty>}
      <ul class="games">
        {accounts.map((account) => (
          <li key={account.id}>
            <a href={adminPath({ tab: 'accounts', name, account: account.id })}>
              <span>
                <strong>
                  <bdi>{account.name}</bdi>
                </strong>
                <small>{since(account.createdAt)}</small>
              </span>
              {account.suspended && <span class="tag DAY">{t('admin.suspended')}</span>}
            </a>
          </li>
        ))}
      </ul>
      {turner(next)}
    </>
  );
}

function Search({ tick }: { tick: number }): JSX.Element {
  const typed = address.value.searchParams.get('name') ?? '';
  const name = useThrottled(typed);
  const [suspended, setSuspended] = useState(false);
  return (
    <Panel title={t('admin.accounts')}>
      <Field label={t('admin.partOfName')}>
        <input type="search" value={typed} onInput={({ currentTarget }) => setQuery('name', currentTarget.value)} />
      </Field>
      <Switch label={t('admin.onlySuspended')} on={suspended} set={setSuspended} />
      <List key={`${suspended} ${name}`} name={name} suspended={suspended} tick={tick} />
    </Panel>
  );
}

function Account({ id, tick }: { id: string; tick: number }): JSX.Element {
  const [changes, setChanges] = useState(0);
  const { data, error } = useQuery(Career, { id }, [tick, changes]);
  if (!data) return <Pending error={error} />;
  const { account } = data.admin;
  const sum = (figure: 'played' | 'won' | 'left'): number =>
    account?.record.reduce((total, row) => total + row[figure], 0) ?? 0;
  async function suspend(suspended: boolean): Promise<void> {
    await request(Suspend, { id, suspended });
    setChanges((count) => count + 1);
  }
  return (
    <div class="pair">
      <Panel title={t('admin.account')}>
        <h3>
          <bdi>{account?.name ?? t('admin.erased')}</bdi>{' '}
          {account?.suspended && <span class="tag DAY">{t('admin.suspended')}</span>}
        </h3>
        {account && <p>{since(account.createdAt)}</p>}
        {account && <p>{t('admin.record', { played: sum('played'), won: sum('won'), left: sum('left') })}</p>}
        <Copyable label={t('account.id')} text={id} />
        {account && (
          <div class="buttons">
            <Action
              confirm={account.suspended ? undefined : t('admin.suspendAsk', { name: account.name })}
              run={() => suspend(!account.suspended)}
            >
              {t(account.suspended ? 'admin.reinstate' : 'admin.suspend')}
            </Action>
          </div>
        )}
      </Panel>
      <Panel title={t('admin.games')}>
        <GameList filter={{ player: id }} tick={tick} />
      </Panel>
    </div>
  );
}

export function Accounts({ tick }: { tick: number }): JSX.Element {
  const id = address.value.searchParams.get('account');
  return id ? <Account key={id} id={id} tick={tick} /> : <Search tick={tick} />;
}
