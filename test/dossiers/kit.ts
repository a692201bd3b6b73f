import { BUILT_INS, compile, readDefinition } from '#domain';

export function rulesetFrom(text: string) {
  const { definition, faults } = readDefinition(text, BUILT_INS);
  if (!definition) throw new Error(faults.map(({ path, message }) => `${path}: ${message('EN')}`).join('\n'));
  return compile(definition, 'own');
}

export const REPORTER = rulesetFrom(`
  extends: noir
  roles:
    reporter: { team: law, guises: [detective, joker, reporter], abilities: interview }
  abilities:
    interview: { targets: 1, oncePerTarget: true, whileConfined: true, do: { learnGuises: target } }`);

export const BURGLAR = rulesetFrom(`
  extends: classic
  roles: { burglar: { team: town, abilities: burgle } }
  abilities: { burgle: { targets: 1, do: { learnRole: target } } }`);
