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
