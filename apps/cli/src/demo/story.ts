import { ascending, seatAt } from '#domain';
import { joined, type Lang, LANGUAGES, say } from '#words';
import { Page, type Style } from '../terminal/page.js';
import type { Day, Dossier, Notice, Ruleset, Seat, Watched } from './watch.js';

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

  constructor(
    private readonly game: Watched,
    private readonly lang: Lang,
    width?: number,
  ) {
    this.page = new Page(width);
  }

  opening(): void {
    const { page, game } = this;
    page.heading(`Lichina · ${game.ruleset.name}`);
    page.paragraph(game.ruleset.description, 'dim');
    page.gap();
    page.paragraph(say(this.lang, 'demo.opening', { name: this.name(game.seat) }));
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
    const { page, lang, game } = this;
    if (seatAt(seats, game.seat).alive) {
      const others = dossiers.filter(({ seat }) => seat !== game.seat);
      page.paragraph(say(lang, 'demo.dossiers'), 'cyan', '▸');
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
    page.paragraph(say(lang, 'demo.ballots'));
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
    const { lang } = this;
    const likeliest = odds
      .filter(({ chance }) => chance >= LEAST_CHANCE_SHOWN)
      .sort((a, b) => b.chance - a.chance)
      .slice(0, LIKELIEST_SHOWN)
      .map((odd) => `${this.role(odd.role).name} ${percent(odd.chance)}`);
    return [
      role ? this.role(role).name : faction && say(lang, 'common.faction', { faction }),
      !role && likeliest.join(', '),
      !role &&
        guises.length > 0 &&
        say(lang, 'demo.guises', {
          roles: joined(
            guises.map((guise) => this.role(guise).name),
            ', ',
          ),
        }),
      cards && say(lang, 'demo.cards', { cards }),
      suspectedOf.length > 0 &&
        say(lang, 'demo.suspectedOf', {
          names: joined(
            suspectedOf.map((seat) => this.name(seat)),
            ', ',
          ),
        }),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  private ending(text: string): void {
    const { page, lang, game } = this;
    const won = (seat: number): boolean => game.winners.includes(seat);
    page.heading(say(lang, 'demo.end'));
    page.table(
      game.seats.map(({ number, name, persona, role, alive }) => [
        number === game.seat ? say(lang, 'demo.you', { name }) : name,
        persona ?? '',
        role ? this.role(role).name : '',
        alive ? '' : say(lang, 'demo.dead'),
        won(number) ? say(lang, 'demo.wins') : '',
      ]),
      (row) => (won(row + 1) ? 'green' : []),
    );
    page.gap();
    // The rest of the notice lists the roles, as the table has just done.
    const [outcome] = new Intl.Segmenter(LANGUAGES[lang].locale, { granularity: 'sentence' }).segment(text);
    page.paragraph(outcome?.segment ?? text, 'bold');
  }

  private status({ alive, location }: Seat): string {
    if (!alive) return say(this.lang, 'demo.dead');
    return location === 'FREE' ? '' : say(this.lang, `demo.${location}`);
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

export function storyOf(game: Watched, lang: Lang, width?: number): string {
  const story = new Story(game, lang, width);
  story.opening();
  for (const notice of game.notices) story.notice(notice);
  return story.page.toString();
}
