import { ascending, seatAt } from '#domain';
import { factionName, type Lang } from '#projections';
import { Page, type Style } from '../terminal/page.js';
import type { Day, Dossier, Notice, Ruleset, Seat, Watched } from './watch.js';

const CAPTIONS = {
  EN: {
    eyes: (name: string) =>
      `Bots play a game. You are ${name}, and see only what that seat saw; ▸ marks what is told to you alone.`,
    dossiers: 'Your dossiers, with the chance of being Mafia:',
    ballots: 'The votes:',
    end: 'The masks come off',
    guises: 'guises',
    cards: 'cards',
    suspectedOf: 'suspected in the death of',
    you: 'you',
    dead: 'dead',
    wins: 'wins',
    places: { FREE: '', HOSPITAL: 'Hospital', PRISON: 'Prison' },
  },
  RU: {
    eyes: (name: string) =>
      `Играют боты. Вы — ${name}, и вам видно только то, что видно с этого места; знаком ▸ отмечено сказанное лично вам.`,
    dossiers: 'Ваши досье и вероятность того, что перед вами Мафия:',
    ballots: 'Голоса:',
    end: 'Маски сброшены',
    guises: 'личины',
    cards: 'карты',
    suspectedOf: 'под подозрением, жертва',
    you: 'вы',
    dead: 'вне игры',
    wins: 'победа',
    places: { FREE: '', HOSPITAL: 'Госпиталь', PRISON: 'Тюрьма' },
  },
};

const LIKELIEST_SHOWN = 3;
const LEAST_CHANCE_SHOWN = 0.3;
const GAUGE_WIDTH = 10;

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

/** A table or a later notice says the same better. */
const UNPRINTED: readonly Notice['type'][] = ['SeatsChanged', 'ReadinessChanged', 'AbilityUsed'];

const PUBLIC: Partial<Record<Notice['type'], Style>> = {
  Died: ['red', 'bold'],
  Verdict: 'bold',
  Moved: 'yellow',
  Exposed: 'yellow',
  Denounced: 'yellow',
  Claimed: 'italic',
  BallotCast: 'magenta',
  Message: [],
  RolesAnnounced: [],
};

class Story {
  readonly page: Page;
  private readonly captions: (typeof CAPTIONS)[Lang];

  constructor(
    private readonly game: Watched,
    private readonly lang: Lang,
    width: number,
  ) {
    this.page = new Page(width);
    this.captions = CAPTIONS[lang];
  }

  opening(): void {
    const { page, game } = this;
    page.heading(`Lichina · ${game.ruleset.name}`);
    page.paragraph(game.ruleset.description, 'dim');
    page.gap();
    page.paragraph(this.captions.eyes(this.name(game.seat)));
    page.gap();
    page.table(
      game.seats.map(({ number, name, persona }) => [String(number), name, persona ?? '']),
      (row) => (row + 1 === game.seat ? 'cyan' : []),
    );
    page.gap();
  }

  notice(notice: Notice): void {
    const { page, game } = this;
    const { type, phase, text, role } = notice;
    const day = game.days.get(phase);
    if (UNPRINTED.includes(type) || (type === 'BallotCast' && day)) return;
    if (
      type === 'OrdersChanged' &&
      notice !== game.notices.findLast((other) => other.type === type && other.phase === phase)
    )
      return;
    if (type === 'PhaseBegan')
      return page.heading(text.replace(/\.$/, ''), ['bold', phase % 2 === 1 ? 'blue' : 'yellow']);
    if (type === 'GameEnded') return this.ending(text);
    if (type === 'Verdict' && day) this.eveOfVerdict(day);

    const style = PUBLIC[type];
    page.paragraph(text, style ?? 'cyan', style ? '' : '▸');
    if (role && phase === 0) page.paragraph(this.role(role).description, 'dim');
  }

  private eveOfVerdict({ seats, dossiers, ballots }: Day): void {
    const { page, captions, game } = this;
    if (seatAt(seats, game.seat).alive) {
      const others = dossiers.filter(({ seat }) => seat !== game.seat);
      page.paragraph(captions.dossiers, 'cyan', '▸');
      page.table(
        others.map((dossier) => [
          this.name(dossier.seat),
          this.status(seatAt(seats, dossier.seat)),
          this.gauge(dossier),
          this.findings(dossier),
        ]),
        (row) => (seats[(others[row]?.seat ?? 0) - 1]?.alive ? [] : 'dim'),
      );
    }
    if (ballots.length === 0) return;
    const tally = ascending(new Set(ballots.map(({ target }) => target)))
      .map((target) => ({ target, voters: ballots.filter((ballot) => ballot.target === target) }))
      .sort((a, b) => b.voters.length - a.voters.length);
    page.paragraph(captions.ballots);
    page.table(
      tally.map(({ target, voters }) => [
        this.name(target),
        '■'.repeat(voters.length),
        voters.map(({ seat }) => this.name(seat)).join(', '),
      ]),
    );
  }

  private gauge({ odds }: Dossier): string {
    const ofMafia = odds.filter(({ role }) => this.role(role).faction === 'MAFIA');
    const chance = ofMafia.reduce((sum, odd) => sum + odd.chance, 0);
    return `${'▰'.repeat(Math.round(GAUGE_WIDTH * chance)).padEnd(GAUGE_WIDTH, '▱')} ${percent(chance).padStart(4)}`;
  }

  private findings({ role, faction, odds, guises, cards, suspectedOf }: Dossier): string {
    const { captions } = this;
    const likeliest = odds
      .filter(({ chance }) => chance >= LEAST_CHANCE_SHOWN)
      .sort((a, b) => b.chance - a.chance)
      .slice(0, LIKELIEST_SHOWN)
      .map((odd) => `${this.role(odd.role).name} ${percent(odd.chance)}`);
    return [
      role ? this.role(role).name : faction && factionName(faction, this.lang),
      !role && likeliest.join(', '),
      !role && guises.length > 0 && `${captions.guises}: ${guises.map((guise) => this.role(guise).name).join(', ')}`,
      cards && `${captions.cards}: ${cards}`,
      suspectedOf.length > 0 && `${captions.suspectedOf}: ${suspectedOf.map((seat) => this.name(seat)).join(', ')}`,
    ]
      .filter(Boolean)
      .join(' · ');
  }

  private ending(text: string): void {
    const { page, captions, game } = this;
    const won = (seat: number): boolean => game.winners.includes(seat);
    page.heading(captions.end);
    page.table(
      game.seats.map(({ number, name, persona, role, alive }) => [
        name + (number === game.seat ? ` (${captions.you})` : ''),
        persona ?? '',
        role ? this.role(role).name : '',
        alive ? '' : captions.dead,
        won(number) ? `★ ${captions.wins}` : '',
      ]),
      (row) => (won(row + 1) ? 'green' : []),
    );
    page.gap();
    // The rest of the notice lists the roles, as the table has just done.
    const [outcome] = new Intl.Segmenter(this.lang, { granularity: 'sentence' }).segment(text);
    page.paragraph(outcome?.segment ?? text, 'bold');
  }

  private status({ alive, location }: Seat): string {
    return alive ? this.captions.places[location] : this.captions.dead;
  }

  private name(seat: number): string {
    return seatAt(this.game.seats, seat).name;
  }

  private role(code: string): Ruleset['roles'][number] {
    const role = this.game.ruleset.roles.find((known) => known.code === code);
    if (!role) throw new Error(`the server's catalogue lacks the role ${code}`);
    return role;
  }
}

export function storyOf(game: Watched, lang: Lang, width: number): string {
  const story = new Story(game, lang, width);
  story.opening();
  for (const notice of game.notices) story.notice(notice);
  return story.page.toString();
}
