import { TABLE_DEFAULTS } from '../../table/create.js';
import type { Draft } from '../../table/draft.js';
import { runStages } from '../../table/resolution.js';
import { abilitiesOf, roleOf, type Ruleset, type Victory } from '../../table/ruleset.js';
import { Standings } from '../../table/standings.js';
import type { Game } from '../../table/state.js';
import { ascending, numbersOf } from '../../table/vocabulary.js';
import { CARD_PLAYS } from './cards.js';
import { DEFAULT_SIZES, defaultRoles } from './default-roles.js';
import { PERSONAS } from './personas.js';
import { NoirResolution } from './resolution.js';
import { ROLES } from './roles/index.js';
import { cards, joker } from './roles/joker.js';
import { DAY, NIGHT } from './stages.js';

const ABILITIES = abilitiesOf(ROLES, CARD_PLAYS);
const MANIAC_NEEDS_SEATS = 7;

const GUISES = ascending(ROLES.map(({ code }) => code)).map((role) => ({
  role,
  guises: ascending(roleOf({ roles: ROLES }, role).guises ?? []),
}));

export const noir: Ruleset = {
  id: 'noir',
  roles: ROLES,
  commonGrants: CARD_PLAYS,
  briefing: { code: 'briefing', rule: 'N5' },
  defaults: {
    ...TABLE_DEFAULTS,
    revealRolesOnDeath: false,
    health: 2,
    hospitalNights: 2,
    prisonersVote: false,
    guises: GUISES,
  },
  rulings: ['REMOVE', 'POISON'],
  lists: { rule: 'N3', min: 5, max: 24 },
  defaultSizes: DEFAULT_SIZES,
  defaultRoles,
  afterDeal,
  victory,

  objectToRoles(roles, moderated) {
    if (!roles.some(({ faction }) => faction === 'MAFIA')) return ['setup.needsMafia'];
    if (!roles.some(({ faction }) => faction === 'LAW')) return ['setup.needsLaw'];
    return !moderated && roles.length < MANIAC_NEEDS_SEATS && roles.some(({ code }) => code === 'maniac')
      ? ['setup.maniacNeedsSeats', { seats: MANIAC_NEEDS_SEATS }]
      : undefined;
  },

  resolve: (draft) =>
    runStages(new NoirResolution(draft, ABILITIES), draft.game.phase.kind === 'NIGHT' ? NIGHT : DAY, ROLES, ABILITIES),
};

/** N2, N5, N55. */
function afterDeal(draft: Draft): void {
  const { header, setup, seats } = draft.game;
  const mafia = seats.filter((seat) => draft.roleOf(seat).faction === 'MAFIA');
  const jokers = numbersOf(seats.filter(({ role }) => role === joker.code));
  if (!header.settings.anonymous)
    draft.emit('PersonasGiven', 'N2', { personas: draft.draw({}, 'personas', PERSONAS, seats.length) });
  draft.emit('RolesAnnounced', 'N5', { seats: setup.roles && !header.moderated ? null : jokers });
  draft.brief('N5', mafia, mafia);
  for (const seat of jokers)
    draft.emit('CardsChanged', cards.rule, { actor: seat, ability: cards.code, seat, change: 1 });
}

function victory(game: Game): Victory | undefined {
  const standings = new Standings(game, noir, 'N72');
  const { alive } = standings;
  const [mafia, neutrals] = [standings.livingOf('MAFIA'), standings.livingOf('NEUTRAL')];
  const loners = game.seats.filter((seat) => roleOf({ roles: ROLES }, seat.role).wins?.(seat, game));
  if (loners.length > 0 || alive.length === 0) return standings.wonBy(loners);
  if (neutrals.length > 0) return alive.length === 1 ? standings.wonBy(alive) : undefined;
  if (mafia.length === 0) return standings.wonByFaction('LAW');
  return 2 * mafia.length >= alive.length ? standings.wonByFaction('MAFIA') : undefined;
}
