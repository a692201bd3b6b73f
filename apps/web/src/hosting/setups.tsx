import type { JSX } from 'preact';
import { roleList, type Ruleset } from '../api/catalogue.js';
import { SettingsFields } from '../api/fragments.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { Choice } from '../ui/parts.js';
import { t } from '../words.js';

export const Setups = graphql(
  `
    query Setups($id: ID!, $lang: Lang!) {
      ruleset(id: $id) {
        setups {
          code
          name(lang: $lang)
          description(lang: $lang)
          seats
          roles
          settings {
            ...SettingsFields
            guises {
              role
              guises
            }
          }
        }
      }
    }
  `,
  [SettingsFields],
);

export type Setup = ResultOf<typeof Setups>['ruleset']['setups'][number];

interface Props {
  ruleset: Ruleset;
  setups: readonly Setup[];
  chosen: Setup;
  choose(code: string): void;
}

export function SetupPicker({ ruleset, setups, chosen, choose }: Props): JSX.Element {
  const sizes = [...new Set(setups.map(({ seats }) => seats))].sort((a, b) => a - b);
  const ofSize = (size: number): Setup[] => setups.filter(({ seats }) => seats === size);
  // Setups of different sizes may share a name, and the choice then stays in the family.
  const resize = (size: number): void =>
    choose((ofSize(size).find(({ name }) => name === chosen.name) ?? ofSize(size)[0] ?? chosen).code);
  const card = ({ name, description, roles }: Setup): JSX.Element => (
    <>
      <strong>{name}</strong> {description}
      <small>{roleList(ruleset, roles)}</small>
    </>
  );
  return (
    <>
      <small>{t('create.size')}</small>
      <Choice
        class="chips"
        label={t('create.size')}
        value={chosen.seats}
        options={sizes.map((size) => [size, size] as const)}
        onChange={resize}
      />
      <Choice
        class="chips setups"
        label={t('create.lists.setup')}
        value={chosen.code}
        options={ofSize(chosen.seats).map((setup) => [setup.code, card(setup)] as const)}
        onChange={choose}
      />
    </>
  );
}
