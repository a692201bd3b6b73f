import { Client, Refusal } from '../kit/index.js';

export const RECOVER = `mutation ($secret: String!, $revokeOthers: Boolean) {
  recoverAccount(recoverySecret: $secret, revokeOthers: $revokeOthers) { token } }`;
export const SUSPEND =
  'mutation ($id: ID!, $suspended: Boolean) { suspendAccount(id: $id, suspended: $suspended) { id } }';

/** Runs a socket's operation as this client. */
export const as = ({ authorization }: Client) => ({ extensions: { authorization } });

/** The account's id, or the code of the refusal. */
export const whoIs = (client: Client): Promise<string> =>
  client.request('{ me { id } }').then(
    ({ me }) => me.id,
    (error) => (error instanceof Refusal ? error.code : Promise.reject(error)),
  );

export async function refresh(client: Client) {
  const { refreshToken } = await client.request('mutation { refreshToken { token } }');
  return new Client(client.url, refreshToken.token);
}
