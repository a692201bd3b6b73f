import { dueAt, type Game, type Intent, type Issuer, rulingsOf, type Settings, TABLE_RULES } from '#domain';
import type { Dice } from './dice.js';
import type { Table } from './table.js';

/** A command and who sends it. With `mayFail`, nothing says that the rules accept it. */
export type Turn = readonly [by: string | Issuer, intent: Intent, mayFail?: true];

const MINUTE = 60_000;

export function hostingSettings(dice: Dice): Partial<Settings> {
  const choices = {
    schedule: { timeZone: 'America/New_York', dawn: '08:00', dusk: '20:30', weekdays: [1, 2, 4, 6] },
    endEarly: dice.chance(0.5),
    majority: true,
    quietFirstNight: true,
    wills: true,
    whispers: true,
    anonymous: true,
  };
  return Object.fromEntries(Object.entries(choices).filter(() => dice.chance(0.35)));
}

const humansOf = ({ seats }: Game) => seats.flatMap(({ account }) => account ?? []);

/** Any of the hosting commands, mostly from somebody who might send it. */
export function hostingTurn(dice: Dice, table: Table, newcomer: string): Turn {
  const { game, now } = table;
  const { host } = game;
  const player = dice.pick([host.account, ...humansOf(game)]);
  const official = dice.chance(0.9) ? host.account : player;
  const seat = dice.between(1, Math.max(1, game.seats.length));
  const ruling = dice.pick(rulingsOf(table.ruleset, TABLE_RULES));
  const dead = game.seats.filter(({ alive }) => !alive);
  const ruled = ruling === 'REVIVE' && dead.length > 0 ? dice.pick(dead).number : seat;
  const pending = game.seats.find(({ rulings }) => rulings.length > 0);
  const [by, intent] = dice.pick<readonly [string, Intent]>([
    [official, { type: 'setDeadline', endsAt: (game.phase.endsAt ?? now) + dice.between(-1, 3) * MINUTE }],
    [official, { type: 'setDeadline', endsAt: null }],
    [official, { type: 'pause' }],
    [official, { type: 'resume' }],
    [player, { type: 'resume' }],
    [player, { type: 'takeHost' }],
    [official, { type: 'handOffice', account: dice.pick([newcomer, player]), name: newcomer }],
    [official, { type: 'handSeat', seat, account: dice.pick([null, newcomer]), name: newcomer }],
    [official, { type: 'readmit', account: game.barred[0]?.account ?? null }],
    [official, { type: 'mute', seat, muted: dice.chance(0.6) }],
    [official, { type: 'moderate', seat: ruled, ruling }],
    [official, { type: 'moderate', seat: ruled, ruling, text: 'a reason' }],
    [
      official,
      { type: 'moderate', seat: pending?.number ?? seat, ruling: pending?.rulings[0] ?? ruling, withdraw: true },
    ],
    [official, { type: 'say', channel: 'MODERATOR', to: seat, text: 'an answer' }],
    [player, { type: 'say', channel: 'WHISPER', to: seat, text: 'a whisper' }],
    [player, { type: 'vote', target: null, nobody: true }],
    [player, { type: 'writeWill', text: dice.pick([null, 'a will', 'another will']) }],
    [player, { type: 'writeWill', text: 'a will' }],
  ]);
  return [by, intent, true];
}

/** The host is silent for a while, if the clock allows, and then most of the table asks for its office. */
export function* mutiny(dice: Dice, table: Table): Iterable<Turn> {
  if (table.now + 12 * MINUTE < dueAt(table.game)) table.now += 11 * MINUTE;
  for (const account of dice.shuffle(humansOf(table.game))) {
    if (dice.chance(0.8)) yield [account, { type: 'takeHost' }, true];
  }
}
