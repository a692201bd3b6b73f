// Well-known roles that the Gallery lacks, each written as a host would write it.
import { deaths, gameOf, heard, rulesFrom } from './kit.js';

const house = rulesFrom(`
extends: gallery
roles:
  insane-cop: { team: town, believes: cop }
  cursed: { team: town, abilities: curse }
  hider: { team: town, abilities: shelter }
  lightning-rod: { team: town, abilities: attract }
  jack: { team: town, abilities: { slot: trade, use: [jack-look, jack-shoot] } }
  saint: { team: town, abilities: wrath }
  politician: { team: town, abilities: bribe }
  ascetic: { team: town, abilities: seclusion }
  guardian-angel:
    team: loners
    abilities: ward
    wins: { how: with-winners, if: { someone: { markedBySelf: ward, alive: true } } }
  werewolf: { team: killers, abilities: maul }
  oracle: { team: town, abilities: prophecy }
  elder: { team: town, abilities: spite }
  retributionist: { team: town, abilities: raise }
  plaguebearer: { team: killers, abilities: [infect, ascend] }
abilities:
  prophecy:
    targets: 1
    do: { mark: target, phases: 1 }
    passive: { learnRole: { markedBySelf: prophecy }, to: everyone, when: dies }
  spite:
    passive: { convert: { team: town, dying: false }, into: villager, if: { self: { executed: true } }, when: dies }
  raise: { uses: 1, targets: { state: dead, only: { team: town } }, do: { revive: target } }
  infect:
    targets: 1
    do: { mark: target }
    whileMarked: { mark: { any: [{ visited: target }, { visitedBy: target }] } }
  ascend:
    passive: { convert: self, into: serial-killer, if: { seats: { that: { marked: infect }, atLeast: 3 } } }
  check:
    do:
      if: { self: { role: insane-cop } }
      then: { answer: target, yes: { not: { faction: mafia } } }
      else: { answer: target, yes: { faction: mafia } }
  curse:
    passive:
      - protect: self
      - if: { someone: { circle: gang, attacked: self } }
        then: { convert: self, into: goon }
  shelter:
    targets: 1
    do:
      - hide: self
      - { kill: self, if: { target: { any: [{ hostile: true }, { dying: true }] } }, stage: retaliation }
  attract:
    uses: 1
    do: { redirect: others, onto: self }
  jack-look: { uses: 1, targets: 1, do: { learnRole: target } }
  jack-shoot: { uses: 1, targets: 1, do: { attack: target } }
  wrath:
    passive: { kill: { votedFor: self }, pick: 1, if: { self: { is: leader } }, when: dies }
  bribe:
    targets: 1
    do: { mark: target, phases: 1 }
    whileMarked:
      - { weighBallot: target, times: 0 }
      - { weighBallot: self, times: 2 }
  seclusion:
    passive: { block: { visited: self, not: { ordered: kill } } }
  ward:
    passive:
      - { mark: others, pick: 1, when: deal }
      - { learnRole: { markedBySelf: ward }, when: deal }
  maul:
    if: { evenRound: true }
    targets: 1
    do:
      - { attack: target, strength: 2 }
      - attack: { visited: target, not: { is: self } }
`);

const table = (names: string) => gameOf(house, `goon ${names} villager villager2 villager3`);
const night = (names: string, ...lines: string[]) => heard(table(names).end(...lines));

test('an Insane Cop takes itself for a Cop, and is always wrong', () => {
  expect(night('cop insane-cop', 'cop check goon', 'insane-cop check goon')).toEqual({
    cop: ['Answered check @goon true'],
    'insane-cop': ['Answered check @goon false'],
  });
});

test('the Cursed joins the Mafia that attack it', () => {
  expect(night('cursed', 'goon kill cursed')).toEqual({
    goon: ['RoleLearned briefing @cursed goon'],
    cursed: ['SelfChanged role=goon', 'RoleLearned briefing @goon goon'],
  });
});

test("a Hider is safe at another's home, unless its host is hostile or is killed", () => {
  expect([
    night('hider', 'hider shelter villager', 'goon kill hider'),
    night('hider', 'hider shelter villager', 'goon kill villager'),
    night('hider', 'hider shelter goon'),
  ]).toEqual([{}, deaths('hider', 'villager'), deaths('hider')]);
});

test('a Lightning Rod draws every order', () => {
  expect(night('lightning-rod seer', 'lightning-rod attract', 'goon kill villager', 'seer divine goon')).toEqual({
    ...deaths('lightning-rod'),
    seer: ['RoleLearned divine @lightning-rod lightning-rod'],
  });
});

test('a Jack of All Trades uses each trade once, and one a night', () => {
  const game = table('jack');
  expect(game.round('jack jack-shoot goon', 'jack jack-look goon')).toEqual({
    jack: ['RoleLearned jack-look @goon goon'],
  });
  expect(game.moves('jack')).toEqual(['jack-shoot']);
});

test('a Saint that is executed takes one of its accusers with it', () => {
  const { all } = table('saint').skip(1).end('villager votes saint');
  expect(all).toEqual(['Verdict @saint', 'Died @saint', 'Died @villager']);
});

test("a Politician buys a seat's vote", () => {
  const game = table('politician');
  game.end('politician bribe villager');
  const ballots = ['villager votes goon', 'villager2 votes goon', 'politician votes villager3'];
  expect(game.end(...ballots).all).toEqual(['Verdict @villager3', 'Died @villager3']);
});

test('nothing but a kill reaches an Ascetic', () => {
  expect(night('ascetic cop medic', 'cop check ascetic', 'medic heal ascetic', 'goon kill ascetic')).toEqual({
    ...deaths('ascetic'),
    cop: ['Blocked'],
  });
});

test('a Guardian Angel is told its ward, and wins if the ward lives', () => {
  const game = table('guardian-angel');
  const ward = /RoleLearned ward @(\S+)/.exec(game.deal()['guardian-angel']!.join('\n'))![1];
  const ending = game.end('moderator REMOVE goon').all!.at(-1);
  expect(ending).toBe(`GameEnded WON ${ward === 'goon' ? '' : '@guardian-angel '}@villager @villager2 @villager3`);
});

test("a Werewolf hunts on even nights, and mauls its victim's visitors too", () => {
  const game = table('werewolf medic');
  expect(game.moves('werewolf')).toEqual([]);
  expect(heard(game.skip(2).end('werewolf maul villager', 'medic heal villager'))).toEqual(deaths('medic', 'villager'));
});

test("an Oracle's death shows every seat the role of its last choice", () => {
  const { cop, goon } = night('oracle cop', 'oracle prophecy goon', 'goon kill oracle');
  expect([cop, goon]).toEqual(Array(2).fill(['RoleLearned prophecy @goon goon']));
});

test('the Town loses its powers if it executes the Elder, and not if the Mafia kill it', () => {
  expect(heard(table('elder cop').skip(1).end('villager votes elder')).cop).toEqual(['SelfChanged role=villager']);
  expect(night('elder cop', 'goon kill elder')).toEqual(deaths('elder'));
});

test('T16: a Retributionist can name only those of the dead whom a death has shown to be of the Town', () => {
  const names = 'goon janitor retributionist cop medic jester villager villager2 villager3';
  const removals = ['janitor clean cop', ...['cop', 'medic', 'jester'].map((name) => `moderator REMOVE ${name}`)];
  const [open, closed] = [true, false].map((revealRolesOnDeath) => gameOf(house, names, { revealRolesOnDeath }));
  for (const game of [open!, closed!]) game.round(...removals);
  expect([open!.options('retributionist', 'raise'), closed!.moves('retributionist')]).toEqual(['medic', []]);
  expect(open!.end('retributionist raise medic').all).toEqual(['Revived @medic']);
});

test('a plague passes to those who visit the sick, and to those whom they visit', () => {
  const game = table('plaguebearer cop medic');
  expect(game.round('plaguebearer infect cop')).toEqual({});
  expect(game.end('cop check villager', 'medic heal cop').plaguebearer).toEqual(['SelfChanged role=serial-killer']);
});
