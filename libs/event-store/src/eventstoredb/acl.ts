import { BACKWARDS, END, jsonEvent, metastreamOf, WrongExpectedVersionError } from '@eventstore/db-client';
import { METADATA } from './events.js';
import type { Link } from './link.js';

/**
 * Leaves a stream to `user` and the database's admins. Other metadata stays, as does an ACL that somebody else has set.
 * Tells whether the stream was open until now.
 */
export async function protect(link: Link, stream: string, user: string): Promise<boolean> {
  const $acl = { $r: user, $w: user, $d: user, $mr: user, $mw: user };
  const metastream = metastreamOf(stream);
  for (let length = 0, metadata = {}; ;) {
    try {
      await link.append(metastream, length, [jsonEvent({ type: METADATA, data: { ...metadata, $acl } })]);
      return true;
    } catch (error) {
      if (!(error instanceof WrongExpectedVersionError)) throw error;
    }
    const [last] = await link.read(metastream, { fromRevision: END, direction: BACKWARDS, maxCount: 1 });
    metadata = Object(last?.data) as object;
    if (!last || '$acl' in metadata) return false;
    length = Number(last.revision) + 1;
  }
}
