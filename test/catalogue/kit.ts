import { readFileSync } from 'node:fs';
import type { Client } from '../kit/index.js';

export const OUR_CLUB = readFileSync(new URL('../../examples/rules/our-club.yaml', import.meta.url), 'utf8');

export async function publish(author: Client, definition: string, commandId?: string): Promise<string> {
  const query = `mutation ($definition: String!, $commandId: ID) {
    publishRuleset(definition: $definition, commandId: $commandId) { id } }`;
  return (await author.request(query, { definition, commandId })).publishRuleset.id;
}

export const rulesetOf = async (reader: Client, id: string, fields: string) =>
  (await reader.request(`query ($id: ID!) { ruleset(id: $id) { ${fields} } }`, { id })).ruleset;

export const logOf = async (reader: Client, id: string): Promise<string> =>
  (await reader.request('query ($id: ID!) { audit(gameId: $id) { log } }', { id })).audit.log;

/** A table of 24 whose every phase ends with about 500 events for each of its `voices`. */
export function noisyRules(voices: number) {
  const codes = Array.from({ length: voices }, (_, i) => `noise-${i}`);
  const abilities = Object.fromEntries(codes.map((code) => [code, { passive: { learnFaction: { alive: true } } }]));
  const roles = { seer: { team: 'town', repeats: true, abilities: codes } };
  return {
    definition: JSON.stringify({ extends: 'classic', roles, abilities }),
    table: {
      roles: ['boss', ...Array<string>(23).fill('seer')],
      settings: { nightSeconds: 0, daySeconds: 0, maxNights: 100 },
    },
  };
}
