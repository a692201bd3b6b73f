import { abilityOf, phaseAt } from '#domain';
import { joined, type Lang, type Phrase, phrase, sentences } from '#words';
import { type Notice, type NoticeContent, type NoticeContents } from '../notices.js';
import { onlySource } from './abilities.js';
import { FINDING_WORDINGS } from './finding-text.js';
import { TableWords } from './table-words.js';
import { utcTime } from './time.js';
import { victoryText } from './victory.js';

type Type = keyof NoticeContents;
type Content<T extends Type> = NoticeContent<T> & Pick<Notice, 'phase'>;
type Wording<T extends Type> = (content: Content<T>, words: TableWords) => Phrase;

function seatsChanged(content: Content<'SeatsChanged'>, words: TableWords): Phrase {
  const { change, players, hostRequests, hostPassesAt } = content;
  const about = content.about.map((shown) => words.player(shown));
  const [name = '', successor = ''] = about;
  switch (change) {
    case 'BOTS_SEATED':
      return phrase('notices.seats.BOTS_SEATED', { names: about, count: about.length });
    case 'HANDED':
      return words.scene.masks
        ? phrase('hosting.seats.handedMasked', { name })
        : phrase('notices.seats.HANDED', { name, successor });
    case 'HOST_REQUESTS':
      return sentences(
        phrase('hosting.seats.requests', { names: words.names(hostRequests), count: hostRequests.length }),
        hostPassesAt !== null && phrase('hosting.seats.passesSoon'),
      );
    case 'UNMASKED':
      return phrase('hosting.seats.unmasked', {
        names: words.personasBySeat(players.map(({ persona }) => persona ?? '')),
      });
    case 'READMITTED':
    case 'ERASED':
      return phrase(`notices.seats.${change}`);
    case 'PERSONAS':
      return phrase('notices.seats.PERSONAS', {
        personas: words.personasBySeat(players.map(({ persona }) => persona ?? '')),
      });
    default:
      return phrase(`notices.seats.${change}`, { name });
  }
}

function clockChanged({ change, endsAt, paused }: Content<'ClockChanged'>): Phrase {
  if (paused) return phrase(change === 'PAUSED' ? 'hosting.clock.paused' : 'hosting.clock.changedInPause');
  return sentences(
    change === 'RESUMED' && phrase('hosting.clock.resumed'),
    endsAt === null ? phrase('hosting.clock.noDeadline') : phrase('hosting.clock.endsAt', { time: utcTime(endsAt) }),
  );
}

function died({ seat, revealed, will }: Content<'Died'>, words: TableWords): Phrase {
  const name = words.name(seat);
  return sentences(
    revealed ? phrase('notices.diedAs', { name, role: words.aRole(revealed) }) : phrase('notices.died', { name }),
    will !== null && phrase('hosting.will', { text: will }),
  );
}

/** The API has one channel for messages that come at once, and one for those that wait for the phase's end. */
function unsigned(atOnce: boolean, text: string, words: TableWords): Phrase {
  const source = onlySource(
    words.scene.ruleset,
    ({ primitive }, { isInstant }) => primitive === 'message' && isInstant === atOnce,
  );
  return phrase('notices.message.unsigned', {
    heading: words.saying(source, 'affected') ?? phrase('notices.message.heading'),
    text,
  });
}

function message({ channel, senderName, to, body: text }: Content<'Message'>, words: TableWords): Phrase {
  if (channel === 'BOSS' || channel === 'JOKER') return unsigned(channel === 'BOSS', text, words);
  const name = words.player(senderName ?? '');
  if (channel !== 'MODERATOR' && channel !== 'WHISPER') return phrase(`notices.message.${channel}`, { name, text });
  if (to === null) return phrase('hosting.toModerator', { name, text });
  const listener = words.name(to);
  return channel === 'WHISPER'
    ? phrase('hosting.whisper', { name, listener, text })
    : phrase('hosting.fromModerator', { listener, text });
}

function ballotCast({ seat, choice, nobody, phase }: Content<'BallotCast'>, words: TableWords): Phrase {
  const name = words.name(seat);
  if (nobody) return phrase('hosting.votedForNobody', { name });
  if (choice === null) return phrase('notices.voteWithdrawn', { name });
  const key = phaseAt(phase).kind === 'NIGHT' ? 'notices.votedByNight' : 'notices.votedByDay';
  return phrase(key, { name, target: words.name(choice) });
}

function selfChanged(
  { role, secondRole, health, cards, plans, counters, before }: Content<'SelfChanged'>,
  words: TableWords,
): Phrase {
  const hand = phrase('notices.self.cards', { count: cards });
  const counted = counters
    .filter(({ count }, i) => count !== (before?.counters[i]?.count ?? 0))
    .map(({ code, count }) => phrase('notices.self.counter', { counter: words.counter(code), count }));
  if (!before)
    return sentences(phrase('notices.self.role', { role: words.aRole(role) }), cards > 0 && hand, ...counted);
  return sentences(
    role !== before.role && phrase('notices.self.newRole', { role: words.aRole(role) }),
    secondRole &&
      secondRole !== before.secondRole &&
      phrase('notices.self.secondRole', { role: words.aRole(secondRole) }),
    health < before.health && (health > 0 ? phrase('notices.self.wounded', { health }) : phrase('notices.self.dead')),
    health > before.health &&
      (before.health > 0 ? phrase('notices.self.healed', { health }) : phrase('notices.self.revived')),
    cards !== before.cards && hand,
    plans !== before.plans && phrase('notices.self.plans', { count: plans }),
    ...counted,
  );
}

function rolesAnnounced({ roles }: Content<'RolesAnnounced'>, words: TableWords): Phrase {
  const counted = [...new Set(roles)].map((code) => {
    const times = roles.filter((role) => role === code).length;
    return sentences(words.role(code), times > 1 && `×${times}`);
  });
  return phrase('notices.rolesInPlay', { roles: counted });
}

function exposed({ seat, ability }: Content<'Exposed'>, words: TableWords): Phrase {
  const name = words.name(seat);
  const { effects } = abilityOf(words.scene.ruleset, ability);
  const isByUse = effects.every(
    ({ primitive, part, on }) => primitive !== 'expose' || (part === 'do' && on === 'self'),
  );
  return (
    words.saying(ability, 'exposed', { actor: isByUse ? seat : null, targets: [seat] }) ??
    (isByUse
      ? phrase('notices.exposed', { name, ability: words.use({ ability }) })
      : phrase('notices.singledOut', { name, ability: words.ability(ability) }))
  );
}

function denounced({ seat, accused }: Content<'Denounced'>, words: TableWords): Phrase {
  const source = onlySource(words.scene.ruleset, ({ primitive }) => primitive === 'denounce');
  return (
    words.saying(source, 'exposed', { actor: seat, targets: [accused] }) ??
    phrase('notices.denounced', { name: words.name(seat), target: words.name(accused) })
  );
}

const WORDINGS: { readonly [T in Type]: Wording<T> } = {
  ...FINDING_WORDINGS,
  SeatsChanged: seatsChanged,
  PhaseBegan: ({ kind, number }) => phrase(kind === 'NIGHT' ? 'notices.nightBegan' : 'notices.dayBegan', { number }),
  ClockChanged: clockChanged,
  BallotCast: ballotCast,
  ReadinessChanged: ({ seat, ready }, words) =>
    phrase(ready ? 'notices.ready' : 'notices.notReady', { name: words.name(seat) }),
  Verdict: ({ leader }, words) =>
    leader === null ? phrase('notices.noVerdict') : phrase('notices.verdict', { name: words.name(leader) }),
  Died: died,
  Revived: ({ seat }, words) => phrase('hosting.revived', { name: words.name(seat) }),
  Moved: ({ seat, location }, words) => phrase(`notices.moved.${location}`, { name: words.name(seat) }),
  Exposed: exposed,
  Denounced: denounced,
  Claimed: ({ seat, about, claimedRole, claimedFaction }, words) =>
    words.claim(seat, about, claimedRole, claimedFaction),
  GameEnded: ({ outcome, winners, roles }, words) =>
    sentences(
      outcome === 'WON' ? victoryText(winners, roles, words) : phrase(`notices.end.${outcome}`),
      roles.length > 0 && phrase('notices.end.roles', { roles: words.rolesBySeat(roles) }),
    ),
  RematchOffered: () => phrase('notices.rematch'),
  RolesAnnounced: rolesAnnounced,
  RolesShown: ({ roles }, words) => phrase('notices.trueRoles', { roles: words.rolesBySeat(roles) }),
  Message: message,
  Whispered: ({ seat, listener }, words) =>
    phrase('hosting.whispered', { name: words.name(seat), listener: words.name(listener) }),
  WillChanged: ({ will }) =>
    will === null ? phrase('hosting.willTornUp') : phrase('hosting.willKept', { text: will }),
  ActedFor: () => phrase('hosting.actedFor'),
  SelfChanged: selfChanged,
  OrdersChanged: ({ orders }, words) =>
    orders.length > 0
      ? phrase('notices.self.orders', {
          orders: joined(
            orders.map((order) => words.order(order)),
            '; ',
          ),
        })
      : phrase('notices.self.noOrders'),
  AbilityUsed: (use, words) =>
    phrase('notices.self.used', {
      ability: words.use(use),
      targets: words.names(use.targets),
      count: new Set(use.targets).size,
    }),
};

export const wordingOf = (content: Content<Type>, words: TableWords): Phrase =>
  (WORDINGS[content.type] as Wording<Type>)(content, words);

/** One line of plain text. It depends on the notice alone, so it is the same for all who get that notice. */
export const noticeText = (notice: Notice, lang: Lang): string => wordingOf(notice, new TableWords(notice.scene))(lang);
