import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { TextField } from '../ui/fields.js';
import { Action } from '../ui/parts.js';
import { faultText } from '../ui/toast.js';
import { t } from '../words.js';

const AccountName = graphql(`
  query AccountName($id: ID!) {
    accountName(id: $id)
  }
`);

interface Props {
  question(name: string): string;
  hand(accountId: string): unknown;
}

function Recipient({ id, question, hand }: Props & { id: string }): JSX.Element {
  const { data, error } = useQuery(AccountName, { id });
  if (!data) return <small>{error ? faultText(error) : t('site.loading')}</small>;
  const name = data.accountName;
  return (
    <Action confirm={question(name)} run={() => hand(id)}>
      <bdi>{t('desk.hand', { name })}</bdi>
    </Action>
  );
}

/** Takes an account's id, and says whose it is before anything is handed to it. */
export function HandOver({ label, ...props }: Props & { label: string }): JSX.Element {
  const [typed, setTyped] = useState('');
  const id = typed.trim();
  return (
    <div class="stack">
      <TextField label={label} value={typed} set={setTyped} />
      <div class="buttons even" role="status">
        {id ? <Recipient id={id} {...props} /> : <small>{t('desk.idHint')}</small>}
      </div>
    </div>
  );
}
