import { type Faction, type OrderRequest, roleOf, seatAt } from '#domain';
import type { Scene } from '../notices.js';
import { abilityName, roleName } from './glossary.js';
import { counted, type Lang, listed, type Phrase, sentences } from './language.js';

/** What follows "is", or a name and a dash in Russian. */
const SIDES: Readonly<Record<Faction, Phrase>> = {
  MAFIA: { EN: 'with the Mafia', RU: 'на стороне Мафии' },
  LAW: { EN: 'with the Law', RU: 'на стороне Закона' },
  TOWN: { EN: 'with the Town', RU: 'на стороне мирных' },
  NEUTRAL: { EN: 'a Neutral', RU: 'из Нейтралов' },
};

const VICTORIES: Readonly<Record<Faction, Phrase | null>> = {
  MAFIA: { EN: 'The Mafia win', RU: 'Побеждает Мафия' },
  LAW: { EN: 'The Law wins', RU: 'Побеждает Закон' },
  TOWN: { EN: 'The Town wins', RU: 'Побеждают мирные' },
  NEUTRAL: null,
};

/**
 * Names the things of one table in one language. A player's gender is unknown and a name cannot be declined, so
 * Russian sentences keep to the present tense, with a name only as their subject or after a colon or a dash.
 */
export class Speaker {
  constructor(
    private readonly scene: Scene,
    readonly lang: Lang,
  ) {}

  name(seat: number): string {
    return seatAt(this.scene.names, seat);
  }

  names(seats: readonly number[]): string {
    return this.list(seats.map((seat) => this.name(seat)));
  }

  list(items: readonly string[]): string {
    return listed(items, this.lang);
  }

  count(count: number, what: Parameters<typeof counted>[1]): string {
    return counted(count, what, this.lang);
  }

  role(code: string): string {
    return roleName(this.scene.ruleset, code, this.lang);
  }

  roles(codes: readonly string[]): string {
    return this.list(codes.map((code) => this.role(code)));
  }

  /** A role with its English article: "the Boss", but "an Officer", of whom there may be several. */
  aRole(code: string): string {
    const name = this.role(code);
    if (!roleOf(this.scene.ruleset, code).repeats) return `the ${name}`;
    return `${/^[AEIOU]/.test(name) ? 'an' : 'a'} ${name}`;
  }

  /** A list of roles, with a count on those that repeat. */
  cast(codes: readonly string[]): string {
    const times = (code: string): number => codes.filter((other) => other === code).length;
    return this.list([...new Set(codes)].map((code) => this.role(code) + (times(code) > 1 ? ` ×${times(code)}` : '')));
  }

  /** Something about each seat, in seat order. */
  roll(facts: readonly (string | number)[]): string {
    return facts.map((fact, i) => `${seatAt(this.scene.names, i + 1)} — ${fact}`).join(', ');
  }

  factionOf(role: string): Faction {
    return roleOf(this.scene.ruleset, role).faction;
  }

  side(faction: Faction): string {
    return SIDES[faction][this.lang];
  }

  ability(code: string): string {
    return abilityName(this.scene.ruleset, code, this.lang);
  }

  /** An ability inside a sentence, with its lender. */
  use({ ability, via }: { readonly ability: string; readonly via?: string | null }): string {
    if (this.lang === 'EN') return this.ability(ability) + (via ? ` (through ${this.ability(via)})` : '');
    return `«${this.ability(ability)}»${via ? ` (через «${this.ability(via)}»)` : ''}`;
  }

  /** An order in short: the ability, an arrow to its targets, and the roles that it names. */
  order(order: OrderRequest): string {
    const { targets, roles, text } = order;
    const named = roles.map((role) => this.role(role)).join(', ');
    return sentences(
      this.use(order),
      targets.length > 0 && `→ ${this.names([...new Set(targets)])}`,
      named && `(${named})`,
      text && this.quote(text),
    );
  }

  quote(text: string): string {
    return this.lang === 'EN' ? `“${text}”` : `«${text}»`;
  }

  /** `roles` are the true ones, in seat order. */
  victory(winners: readonly number[], roles: readonly string[]): string {
    const ofSide = VICTORIES[this.factionOf(seatAt(roles, winners[0] ?? 0))];
    if (ofSide) return `${ofSide[this.lang]}: ${this.names(winners)}.`;
    const loners = this.list(
      winners.map((seat) => `${seatAt(this.scene.names, seat)} (${this.role(seatAt(roles, seat))})`),
    );
    if (this.lang === 'EN') return `${loners} ${winners.length > 1 ? 'win' : 'wins'}.`;
    return `${winners.length > 1 ? 'Побеждают' : 'Побеждает'} ${loners}.`;
  }
}
