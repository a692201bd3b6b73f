import { isTrueRole, type Notice } from '../notices.js';
import { personaName } from './glossary.js';
import { isNight, sentences } from './language.js';
import type { Phrasebook } from './notice-text.js';
import type { Speaker } from './speaker.js';

function seatsChanged({ change, about, players }: Notice<'SeatsChanged'>, say: Speaker): string {
  const [name, successor] = about;
  switch (change) {
    case 'OPENED':
      return `${name} opens the table.`;
    case 'JOINED':
      return `${name} takes a seat.`;
    case 'BOTS_SEATED':
      return `${about.length > 1 ? 'Bots take their seats' : 'A bot takes a seat'}: ${say.list(about)}.`;
    case 'LEFT':
      return `${name} leaves the table.`;
    case 'REMOVED':
      return `The host removes ${name} from the table.`;
    case 'NEW_HOST':
      return `${name} is now the host.`;
    case 'AWAY':
      return `${name} has left. The seat stays in play.`;
    case 'IDLE':
      return `${name} has been silent for two days, and counts as having left.`;
    case 'RETURNED':
      return `${name} is back.`;
    case 'HANDED':
      return `${successor} takes over from ${name}.`;
    case 'PERSONAS':
      return `The city knows them as: ${say.roll(players.map(({ persona }) => personaName(persona ?? '', 'EN')))}.`;
  }
}

function message({ channel, senderName, body }: Notice<'Message'>): string {
  switch (channel) {
    case 'PUBLIC':
      return `${senderName} says: ${body}`;
    case 'MAFIA':
      return `${senderName}, to the Mafia: ${body}`;
    case 'DEAD':
      return `${senderName}, among the dead: ${body}`;
    case 'BOSS':
      return `A call from the Boss: ${body}`;
    case 'JOKER':
      return `A note from the Joker: ${body}`;
  }
}

function selfChanged({ role, secondRole, health, cards, plans, before }: Notice<'SelfChanged'>, say: Speaker): string {
  const hand = cards > 0 ? `You hold ${say.count(cards, 'card')}.` : 'You have no cards left.';
  if (!before) return sentences(`You are ${say.aRole(role)}.`, cards > 0 && hand);
  return sentences(
    role !== before.role && `You are now ${say.aRole(role)}.`,
    secondRole && secondRole !== before.secondRole && `You lead a double life as ${say.aRole(secondRole)}.`,
    health < before.health && (health > 0 ? `You are wounded: your health is ${health}.` : 'You are dead.'),
    health > before.health && `Your wounds have healed: your health is ${health}.`,
    cards !== before.cards && hand,
    plans !== before.plans && `You have ${say.count(plans, 'plan')}.`,
  );
}

function answered({ ability, seat, yes }: Notice<'Answered'>, say: Speaker): string {
  const answers: Readonly<Record<string, string>> = {
    check: yes ? 'is Mafia' : 'is not Mafia',
    confess: yes ? 'is sinful' : 'is without sin',
    watch: yes ? 'left home tonight' : 'was not seen leaving home',
  };
  return `${say.ability(ability)}: ${say.name(seat)} ${answers[ability] ?? (yes ? '— yes' : '— no')}.`;
}

function gameEnded({ outcome, winners, roles }: Notice<'GameEnded'>, say: Speaker): string {
  const undecided = {
    DRAW: 'Nobody is left alive: the game is a draw.',
    TIMEOUT: 'The last day has passed with no winner: the game is a draw.',
    ABANDONED: 'The game is abandoned.',
  };
  return sentences(
    outcome === 'WON' ? say.victory(winners, roles) : undecided[outcome],
    roles.length > 0 && `The roles: ${say.roll(roles.map((role) => say.role(role)))}.`,
  );
}

const WHEREABOUTS = { FREE: 'is free again', HOSPITAL: 'is taken to Hospital', PRISON: 'is taken to Prison' };

export const ENGLISH: Phrasebook = {
  SeatsChanged: seatsChanged,
  PhaseBegan: ({ kind, number }) => (kind === 'NIGHT' ? `Night ${number} falls.` : `Day ${number} breaks.`),
  BallotCast({ seat, choice, phase }, say) {
    if (choice === null) return `${say.name(seat)} withdraws their vote.`;
    return `${say.name(seat)} votes to ${isNight(phase) ? 'kill' : 'execute'} ${say.name(choice)}.`;
  },
  ReadinessChanged: ({ seat, ready }, say) => `${say.name(seat)} is ${ready ? 'ready' : 'not ready after all'}.`,
  Verdict: ({ leader }, say) =>
    leader === null ? 'The vote condemns nobody.' : `The vote goes against ${say.name(leader)}.`,
  Died: ({ seat, revealed }, say) => `${say.name(seat)}${revealed ? `, ${say.aRole(revealed)},` : ''} is dead.`,
  Moved: ({ seat, location }, say) => `${say.name(seat)} ${WHEREABOUTS[location]}.`,
  Exposed: ({ seat, ability }, say) => `The whole city knows that ${say.name(seat)} used the ${say.ability(ability)}.`,
  Denounced: ({ seat, accused }, say) =>
    `${say.name(seat)} comes out as the Priest and denounces ${say.name(accused)}.`,
  Claimed({ seat, about, claimedRole, claimedFaction }, say) {
    const what = claimedFaction ? say.side(claimedFaction) : say.aRole(claimedRole ?? '');
    return `${say.name(seat)} claims ${about === seat ? 'to be' : `that ${say.name(about)} is`} ${what}.`;
  },
  GameEnded: gameEnded,
  RematchOffered: () => 'A rematch is on: a new table is open.',
  RolesAnnounced: ({ roles }, say) => `The roles in play: ${say.cast(roles)}.`,
  RolesShown: ({ roles }, say) => `The true roles: ${say.roll(roles.map((role) => say.role(role)))}.`,
  Message: message,
  SelfChanged: selfChanged,
  OrdersChanged: ({ orders }, say) =>
    orders.length > 0 ? `Your orders: ${orders.map((order) => say.order(order)).join('; ')}.` : 'You have no orders.',
  AbilityUsed: (use, say) =>
    `You used ${say.use(use)}${use.targets.length > 0 ? ` on ${say.names([...new Set(use.targets)])}` : ''}.`,

  RoleLearned: (notice, say) =>
    `${say.ability(notice.ability)}: ${say.name(notice.seat)} ${isTrueRole(notice) ? 'is' : 'appears to be'} ${say.aRole(notice.role)}.`,
  GuisesLearned: ({ ability, seat, guises }, say) =>
    `${say.ability(ability)}: ${say.name(seat)} wears the ${guises.length > 1 ? 'guises' : 'guise'} of ${say.roles(guises)}.`,
  FactionLearned: ({ ability, seat, faction }, say) =>
    `${say.ability(ability)}: ${say.name(seat)} appears to be ${say.side(faction)}.`,
  SuspectsLearned({ ability, victim, suspects }, say) {
    if (ability === 'paranoia') return `The gang came for you tonight, and you saw who: ${say.names(suspects)}.`;
    const matter = victim === null ? '' : ` in the death of ${say.name(victim)}`;
    if (suspects.length === 0) return `${say.ability(ability)}: there are no suspects${matter}.`;
    return `${say.ability(ability)}: suspicion${matter} falls on ${say.names(suspects)}.`;
  },
  Compared: ({ seats, equal }, say) =>
    equal
      ? `Comparison: ${say.names(seats)} are equal. They appear to be on one side, or at least one is a Neutral.`
      : `Comparison: ${say.names(seats)} are not equal. One appears to be Mafia, and the other Law.`,
  Answered: answered,
  CardsCounted: ({ ability, counts }, say) => `${say.ability(ability)}: the cards in hand are ${say.roll(counts)}.`,
  Blocked: () => "Somebody got in your way: your role's abilities did nothing tonight.",
  Threatened: () =>
    'You have been threatened. Next night, using a role ability that would not work from Hospital or Prison will cost you 1 health.',
  Named: ({ role }, say) => `The Joker went all-in and lost, having named you as ${say.aRole(role)}.`,
};
