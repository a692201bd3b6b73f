import { signal } from '@preact/signals';

/** The page's address. A join code is kept after the `#`, which reaches no server's log. */
export const address = signal(new URL(location.href));

const follow = (): void => void (address.value = new URL(location.href));

export function go(path: string): void {
  history.pushState(null, '', path);
  follow();
  scrollTo(0, 0);
}

/** Changes the query in place, so that a reload or a shared link shows the same. */
export function setQuery(name: string, value: string | number): void {
  const url = new URL(location.href);
  url.searchParams.set(name, String(value));
  history.replaceState(null, '', url);
  follow();
}

export const pathTo = (page: string, gameId: string, code?: string): string =>
  `/${page}/${encodeURIComponent(gameId)}${code ? `#${new URLSearchParams({ code })}` : ''}`;

addEventListener('popstate', follow);
addEventListener('click', (event) => {
  const link = (event.target as Element).closest('a');
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link?.getAttribute('href')?.startsWith('/') || link.target || modified) return;
  event.preventDefault();
  go(link.href);
});
