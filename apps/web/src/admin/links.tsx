import type { JSX } from 'preact';

export const adminPath = (query: Record<string, string>): string => `/admin?${new URLSearchParams(query)}`;

export const AccountLink = ({ id, name }: { id: string; name: string }): JSX.Element => (
  <a href={adminPath({ tab: 'accounts', account: id })}>
    <bdi>{name}</bdi>
  </a>
);
