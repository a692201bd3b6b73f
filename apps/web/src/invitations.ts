import { address, pathTo } from './router.js';
import { stored } from './stored.js';

/** Only codes that are known to be right. */
const remembered = stored<Record<string, string | undefined>>('codes', {});

const codeIn = ({ hash }: URL): string | undefined => new URLSearchParams(hash.slice(1)).get('code') ?? undefined;

export const joinCodeOf = (gameId: string): string | undefined => remembered.value[gameId] ?? codeIn(address.value);

export function rememberCode(gameId: string, code: string | undefined): void {
  if (remembered.peek()[gameId] !== code) remembered.value = { ...remembered.peek(), [gameId]: code };
}

/** Where a typed code leads. People paste the whole invitation too, which may be another game's. */
export function pathFor(page: string, gameId: string, typed: string): string {
  const text = typed.trim();
  if (!/^https?:/i.test(text)) return pathTo(page, gameId, text);
  const link = new URL(text);
  return pathTo(page, decodeURIComponent(link.pathname.split('/')[2] ?? gameId), codeIn(link));
}
