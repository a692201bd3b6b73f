import { rulesFrom } from '../definitions/kit.js';

export const REPORTER = rulesFrom(`
  extends: noir
  roles:
    reporter: { team: law, guises: [detective, joker, reporter], abilities: interview }
  abilities:
    interview: { targets: 1, oncePerTarget: true, whileConfined: true, do: { learnGuises: target } }`);

export const BURGLAR = rulesFrom(`
  extends: classic
  roles: { burglar: { team: town, abilities: burgle } }
  abilities: { burgle: { targets: 1, do: { learnRole: target } } }`);
