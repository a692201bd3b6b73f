import { PERSONAS, builtInRulesets } from '#domain';
import { personaName, roleDescription } from './glossary.js';

const SCRIPTS = [
  ['EN', /^[A-Z][^а-яё]+$/],
  ['RU', /^[А-Я][^a-z]+$/],
] as const;

describe.each(SCRIPTS)('the glossary in %s', (lang, script) => {
  it.each(builtInRulesets())('describes every role and ability of $id, each under a name of its own', (ruleset) => {
    const { roles } = ruleset;
    const ofRoles = roles.map(({ code, name }) => [name(lang), roleDescription(ruleset, code, lang)]);
    const ofAbilities = [...ruleset.abilities.values()].map(({ name, description }) => [name(lang), description(lang)]);
    const texts = [...ofRoles, ...ofAbilities].flat();

    expect(texts.filter((text) => !script.test(text))).toEqual([]);
    expect(new Set([...ofRoles, ...ofAbilities].map(([name]) => name)).size).toBe(texts.length / 2);
  });

  it('names every persona', () => {
    const names = new Set(PERSONAS.map((code) => personaName(code, lang)));
    expect([...names].filter((name) => script.test(name))).toHaveLength(PERSONAS.length);
  });
});
