import { abilitiesOfRole, BUILT_INS, roleOf, builtInRulesets } from '#domain';
import { checkDefinition, readDefinition, rulesetsNamedIn } from '#domain/format';
import { deaths, faultsOf, gameOf, heard, rulesFrom } from './kit.js';

const CLUB = `
extends: classic
name: Our club
roles:
  doctor: { repeats: true }
  jester: { from: gallery }
abilities:
  heal: { usesOnSelf: 1 }
`;

test('a small change is small: two Doctors, one self-heal each, and a Jester', () => {
  const game = gameOf(rulesFrom(CLUB), 'boss doctor doctor2 jester civilian');
  game.end('doctor heal doctor');
  game.end('boss votes jester');
  expect([game.options('doctor', 'heal'), game.options('doctor2', 'heal')]).toEqual([
    'boss doctor2 civilian',
    'boss doctor doctor2 civilian',
  ]);
  expect(game.end('moderator REMOVE boss').all!.at(-1)).toBe('GameEnded WON @doctor @doctor2 @jester @civilian');
});

test('what is read stands by itself, and reads back the same', () => {
  const { definition } = readDefinition(CLUB);
  expect([rulesetsNamedIn(CLUB), checkDefinition(definition)]).toEqual([['classic', 'gallery'], []]);
  expect(JSON.stringify(readDefinition(JSON.stringify(definition), new Map()).definition)).toBe(
    JSON.stringify(definition),
  );
});

test('a definition that still extends, or is untidy, is not taken for a stored one', () => {
  const classic = BUILT_INS.get('classic')!;
  const keys = (value: unknown) => checkDefinition(value).map(({ key }) => key);
  expect([keys({ extends: 'classic' }), keys({ ...classic, name: ' Classic ' })]).toEqual([
    ['faults.noSuchRuleset'],
    ['faults.notResolved'],
  ]);
});

test('null takes an inherited key away', () => {
  const game = gameOf(
    rulesFrom('{ extends: classic, abilities: { steal: { uses: null } } }'),
    'boss thief doctor civilian',
  );
  expect(game.move('thief', 'steal')!.usesLeft).toBeNull();
});

test("a borrowed role joins the host's team and circle, and brings its own ability under another code", () => {
  const rules = rulesFrom('{ extends: classic, roles: { framer: { from: gallery }, nurse: { from: gallery/medic } } }');
  const codes = (role: string) => abilitiesOfRole(roleOf(rules, role)).map(({ code }) => code);
  expect([codes('framer'), codes('nurse'), codes('doctor')]).toEqual([['kill', 'frame'], ['gallery-heal'], ['heal']]);

  const game = gameOf(rules, 'boss framer nurse commissioner civilian civilian2');
  const lines = [
    'framer kill civilian',
    'framer frame nurse',
    'commissioner check nurse',
    'nurse gallery-heal civilian',
  ];
  expect(game.end(...lines)).toEqual({ commissioner: ['Answered check @nurse true'] });
});

test('a stage that a borrowed role needs is added where it stood at home', () => {
  const rules = rulesFrom('{ extends: noir, roles: { driver: { from: gallery, team: law } } }');
  expect(rules.definition.night!.slice(0, 3)).toEqual(['swaps', 'blocks', 'spend']);
  const game = gameOf(rules, 'killer driver officer detective policeman', { health: 1 });
  expect(heard(game.end('driver swap officer detective', 'killer pistol officer'))).toEqual(deaths('detective'));
});

test('where the stages do not allow a role, a fault says why', () => {
  expect(faultsOf('extends: classic\nroles:\n  policeman: { from: noir }')).toEqual([
    '3 abilities.arrest.do[0]: “imprison” needs the step “locations”, which the night of this ruleset does not have.',
  ]);
  expect(
    faultsOf('extends: gallery\nnight: [protection, blocks, deaths]\nroles:\n  warden: { from: gallery/jailer }'),
  ).toEqual([
    '4 roles.warden.from: The ability “jail” acts in “blocks” and then in “protection”, but this ruleset’s night has those stages the other way round.',
  ]);
});

test('each ruleset can borrow every role of the others that needs no step or secret of its own', () => {
  const borrowing = (host: string, except: string[]) => {
    const roles = builtInRulesets()
      .filter(({ id }) => id !== host)
      .flatMap(({ id, roles: lent }) =>
        lent
          .filter(({ code }) => !except.includes(`${id}/${code}`))
          .map(({ code }) => [`${id}-${code}`, { from: `${id}/${code}` }]),
      );
    return faultsOf(JSON.stringify({ extends: host, roles: Object.fromEntries(roles) }));
  };
  const ofNoir = 'boss agent detective policeman maniac genius joker'.split(' ').map((code) => `noir/${code}`);
  const counting = ['classic/lawyer', 'classic/prosecutor', 'classic/thief', 'classic/mistress'];
  expect([borrowing('classic', ofNoir), borrowing('gallery', ofNoir), borrowing('noir', counting)]).toEqual([
    [],
    [],
    [],
  ]);
});

test('a role that is taken away leaves the default lists, and the filler takes its seat', () => {
  const { defaultLists } = rulesFrom('extends: classic\nroles: { doctor: null }');
  const decks = [...defaultLists].map(([size, quotas]) => [size, quotas.flatMap(({ deck }) => deck)] as const);
  expect(decks.filter(([size, deck]) => deck.length !== size || deck.includes('doctor'))).toEqual([]);
  expect(decks.length).toBe(rulesFrom('extends: classic').defaultLists.size);
});
