import { computed, effect } from '@preact/signals';
import { address } from '../router.js';
import { draft, forget, stored } from '../stored.js';

export interface Session {
  readonly token: string;
  readonly renewAt: number;
  readonly account: { readonly id: string; readonly name: string };
  /** Until its owner says that it is saved. */
  readonly recoverySecret: string | null;
}

export const session = stored<Session | null>('session', null);
export const adminToken = draft<string | null>('admin', null);

export const asAdmin = computed(() => address.value.pathname.startsWith('/admin'));

/** What the present page acts with. */
export const token = computed(() => (asAdmin.value ? adminToken.value : session.value?.token) ?? undefined);

export function forgetToken(refused: string | undefined): void {
  if (refused === session.peek()?.token) session.value = null;
  if (refused === adminToken.peek()) adminToken.value = null;
}

const draftsOwner = draft<string | null>('owner', null);

/** Whoever signs out, in any tab, leaves nothing but the language to the browser's next user. */
export function forgetOnSignOut(): void {
  const account = computed(() => session.value?.account.id ?? null);
  effect(() => {
    if (!account.value) forget(localStorage, 'lang');
    if (draftsOwner.peek() && draftsOwner.peek() !== account.value) forget(sessionStorage);
    draftsOwner.value = account.value;
  });
}
