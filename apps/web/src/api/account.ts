import { print } from '@0no-co/graphql.web';
import { post, request } from './client.js';
import { now } from './clock.js';
import { graphql, type ResultOf } from './graphql.js';
import { session } from './identity.js';

const DAY_MS = 86_400_000;

const Grant = graphql(`
  fragment Grant on Credentials {
    token
    expiresAt
    recoverySecret
    account {
      id
      name
    }
  }
`);
const SignUp = graphql(
  `
    mutation SignUp($name: String!) {
      signUp(name: $name) {
        ...Grant
      }
    }
  `,
  [Grant],
);
const Recover = graphql(
  `
    mutation Recover($secret: String!) {
      recoverAccount(recoverySecret: $secret) {
        ...Grant
      }
    }
  `,
  [Grant],
);
const Refresh = graphql(
  `
    mutation Refresh {
      refreshToken {
        ...Grant
      }
    }
  `,
  [Grant],
);
const Revoke = graphql(`
  mutation Revoke {
    revokeToken
  }
`);
const Erase = graphql(`
  mutation Erase {
    deleteAccount
  }
`);

function keep({ expiresAt, ...grant }: ResultOf<typeof Grant>): void {
  const renewAt = Date.now() + Math.min(DAY_MS, (Date.parse(expiresAt) - now.peek()) / 2);
  session.value = { ...grant, renewAt, recoverySecret: grant.recoverySecret ?? session.peek()?.recoverySecret ?? null };
}

export const signUp = async (name: string): Promise<void> => keep((await request(SignUp, { name })).signUp);

export const recover = async (secret: string): Promise<void> =>
  keep((await request(Recover, { secret })).recoverAccount);

export async function signOut(): Promise<void> {
  await request(Revoke, {});
  session.value = null;
}

export async function erase(): Promise<void> {
  await request(Erase, {});
  session.value = null;
}

/** Renews the token once a day, so that only a long absence needs the recovery secret. */
export async function keepTokenFresh(): Promise<void> {
  const held = session.peek();
  if (held && held.renewAt < Date.now()) {
    // A refusal leaves the present token in use, and the next round asks again.
    const answer = await post(print(Refresh), {}, held.token).catch(() => undefined);
    if (answer && session.peek()?.token === held.token) keep((answer as ResultOf<typeof Refresh>).refreshToken);
  }
  setTimeout(() => void keepTokenFresh(), 60_000);
}
