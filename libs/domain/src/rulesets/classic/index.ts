import { TABLE_DEFAULTS } from '../../table/create.js';
import type { Draft } from '../../table/draft.js';
import { runStages } from '../../table/resolution.js';
import { abilitiesOf, type Ruleset, type Victory } from '../../table/ruleset.js';
import type { Game } from '../../table/state.js';
import { Standings } from '../../table/standings.js';
import { DEFAULT_SIZES, defaultRoles } from './default-roles.js';
import { GANG } from './gang.js';
import { ClassicResolution } from './resolution.js';
import { ROLES } from './roles/index.js';
import { isOfferOpen } from './roles/son.js';
import { DAY, NIGHT } from './stages.js';

const ABILITIES = abilitiesOf(ROLES, []);

export const classic: Ruleset = {
  id: 'classic',
  roles: ROLES,
  commonGrants: [],
  briefing: { code: 'briefing', rule: 'C3' },
  defaults: { ...TABLE_DEFAULTS, revealRolesOnDeath: true, executor: true },
  rulings: ['REMOVE'],
  lists: { rule: 'C2', min: 4, max: 24 },
  defaultSizes: DEFAULT_SIZES,
  defaultRoles: ({ game }) => defaultRoles(game.seats.length),
  afterDeal,
  victory,

  objectToRoles(roles, moderated) {
    const has = (wanted: string): boolean => roles.some(({ code }) => code === wanted);
    if (!has('boss')) return ['setup.needsBoss'];
    return !moderated && has('son') && !has('civilian') ? ['setup.sonNeedsCivilian'] : undefined;
  },

  resolve(draft) {
    const resolution = new ClassicResolution(draft, ABILITIES);
    // A use is spent even if its order is then stopped (C19).
    resolution.spend();
    runStages(resolution, draft.game.phase.kind === 'NIGHT' ? NIGHT : DAY, ROLES, ABILITIES);
  },
};

/** C3. */
function afterDeal(draft: Draft): void {
  const { seats } = draft.game;
  const mafia = seats.filter((seat) => draft.roleOf(seat).faction === 'MAFIA');
  const family = seats.filter(({ role }) => GANG.includes(role) || role === 'son');
  draft.emit('RolesAnnounced', 'C3', { seats: null });
  draft.brief('C3', mafia, family);
}

function victory(game: Game): Victory | undefined {
  const standings = new Standings(game, classic, 'C22');
  const { alive } = standings;
  const [mafia, maniacs] = [standings.livingOf('MAFIA'), standings.livingOf('NEUTRAL')];
  if (alive.length === 0) return standings.wonBy([]);
  if (maniacs.length > 0) return mafia.length === 0 && alive.length <= 2 ? standings.wonBy(maniacs) : undefined;
  if (isOfferOpen(game)) return undefined;
  if (mafia.length === 0) return standings.wonByFaction('TOWN');
  return 2 * mafia.length >= alive.length ? standings.wonByFaction('MAFIA') : undefined;
}
