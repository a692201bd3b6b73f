import { type Ability, abilityOf, type Faction, type OrderRequest, roleOf, seatAt } from '#domain';
import { inline, joined, type Phrase, phrase, sentences, type Value, worded } from '#words';
import type { Scene } from '../notices.js';
import { personaName } from './glossary.js';

/** What a definition's text may name. */
export interface Mentions {
  readonly actor?: number | null;
  /** Left out: the same as `targets`. */
  readonly target?: number | null;
  readonly targets?: readonly number[];
  readonly role?: string;
}

const PLACEHOLDER = /\{(actor|targets?|role)\}/g;

/** Names the seats, roles and abilities of one table. */
export class TableWords {
  constructor(readonly scene: Scene) {}

  name(seat: number): Value {
    return this.player(seatAt(this.scene.names, seat));
  }

  /** A name as a notice carries it. A mask is put in the reader's language (H12). */
  player(name: string): Value {
    const persona = this.scene.masks?.get(name);
    return persona === undefined ? name : this.persona(persona);
  }

  persona(code: string): Phrase {
    return (lang) => inline(personaName(code, lang));
  }

  /** Each seat once. */
  names(seats: readonly number[]): Value[] {
    return [...new Set(seats)].map((seat) => this.name(seat));
  }

  /** Something about each seat, in seat order. */
  bySeat(facts: readonly Value[]): Phrase {
    const pairs = facts.map((fact, i) =>
      joined([this.player(seatAt(this.scene.names, i + 1)), (lang) => worded(fact, lang)], ' — '),
    );
    return joined(pairs, ', ');
  }

  role(code: string): Phrase {
    return (lang) => inline(roleOf(this.scene.ruleset, code).name(lang));
  }

  /** With its article, if the language has any: "the Boss", but "an Officer", of whom there may be several. */
  aRole(code: string): Phrase {
    return (lang) => {
      const role = this.role(code)(lang);
      const article = !roleOf(this.scene.ruleset, code).repeats ? 'the' : /^[aeiou]/i.test(role) ? 'an' : 'a';
      return phrase('common.aRole', { article, role })(lang);
    };
  }

  rolesBySeat(codes: readonly string[]): Phrase {
    return this.bySeat(codes.map((code) => this.role(code)));
  }

  personasBySeat(codes: readonly string[]): Phrase {
    return this.bySeat(codes.map((code) => this.persona(code)));
  }

  /** A name with a role beside it. */
  holder(seat: number, role: string): Phrase {
    return (lang) => `${inline(seatAt(this.scene.names, seat))} (${this.role(role)(lang)})`;
  }

  /** What follows "is". */
  side(faction: Faction): Phrase {
    return phrase('common.side', { faction });
  }

  ability(code: string): Phrase {
    return (lang) => inline(abilityOf(this.scene.ruleset, code).name(lang));
  }

  /** A secret one has only its code. */
  counter(code: string): Phrase {
    return (lang) => inline(this.scene.ruleset.shownCounters.get(code)?.(lang) ?? code);
  }

  /** An ability inside a sentence, with the one that lends it. */
  use({ ability, via }: { readonly ability: string; readonly via?: string | null }): Phrase {
    return via
      ? phrase('common.abilityVia', { ability: this.ability(ability), via: this.ability(via) })
      : phrase('common.ability', { ability: this.ability(ability) });
  }

  /** An order in short: the ability, an arrow to its targets, the roles that it names, and its text. */
  order(order: OrderRequest): Phrase {
    const { targets, roles, text } = order;
    const named = joined(
      roles.map((role) => this.role(role)),
      ', ',
    );
    return sentences(
      this.use(order),
      targets.length > 0 && sentences('→', this.names(targets)),
      roles.length > 0 && ((lang) => `(${named(lang)})`),
      text && phrase('common.quote', { text }),
    );
  }

  claim(seat: number, about: number, role: string | null, faction: Faction | null): Phrase {
    const who = { name: this.name(seat), target: this.name(about), self: about === seat };
    return faction
      ? phrase('notices.claimedSide', { ...who, side: this.side(faction) })
      : phrase('notices.claimedRole', { ...who, role: this.aRole(role ?? '') });
  }

  /** An ability's own words for an occasion, if its definition has any. */
  saying(code: string | undefined, occasion: keyof Ability['says'], mentions: Mentions = {}): Phrase | undefined {
    const text = this.scene.ruleset.abilities.get(code ?? '')?.says[occasion];
    return text && this.filled(text, mentions);
  }

  /** A definition's text, with its placeholders filled. */
  filled(text: Phrase, { actor, targets = [], target, role }: Mentions): Phrase {
    const seats = { actor: actor ? [actor] : [], target: target ? [target] : targets, targets };
    const mentioned = (name: 'role' | keyof typeof seats): Value => {
      if (name === 'role') return role ? this.aRole(role) : '';
      return seats[name].length > 0 ? this.names(seats[name]) : phrase('common.nobody');
    };
    return (lang) => inline(text(lang)).replace(PLACEHOLDER, (_, name) => worded(mentioned(name), lang));
  }
}
