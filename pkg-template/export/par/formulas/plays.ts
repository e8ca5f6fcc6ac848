// What a round is made of: spins of a state, draws of prizes and hold-and-wins, and how one leads to another.
import { type Cell, type Figure, f, joined, type Operand, present, type Table } from '../document.js';
import type { Facts, FeatureFacts, ModeFacts } from '../facts.js';
import type { PrizeCells } from '../prizes.js';
import { directPays, fixedGift, type Gift } from './awards.js';
import { at, cell, type Inputs, NoFormula, productOf, remembered } from './cells.js';
import { type FeatureLength, featureLength } from './feature-length.js';
import { holdAndWin } from './hold-and-win.js';
import { prizeDraws } from './prize-draws.js';
import type { StateFormulas } from './state.js';
import { spinsPlayed } from './sticky-state.js';

export interface Play {
  name: string;
  /** Of a spin. An award's multiplier is on its mean pay. */
  state?: StateFormulas;
  /** The pays that nothing multiplies, × bet. */
  otherPay?: Operand;
  /** The plays that one of these leads to at once, on average. `multiplied` counts each × its award's multiplier. */
  links: Map<Play, { plays: Figure; multiplied: Figure }>;
}

export class Plays {
  readonly tables: Table[] = [];
  readonly #facts: Facts;
  readonly #inputs: Inputs;
  readonly #states: StateFormulas[];
  readonly #plays = new Map<string, Play>();
  readonly #lengths = new Map<StateFormulas, FeatureLength>();
  readonly #coinWins = new Map<FeatureFacts, Figure[]>();
  readonly #links: Cell[][] = [];

  constructor(facts: Facts, inputs: Inputs, states: StateFormulas[]) {
    [this.#facts, this.#inputs, this.#states] = [facts, inputs, states];
  }

  #state(name: string | null): StateFormulas {
    return this.#states.find(({ state }) => state.state === name) as StateFormulas;
  }

  /** It is known before its links are followed, since they can lead back to it. */
  #play(key: unknown[], make: () => Omit<Play, 'links'> & { gifts: Gift[] }): Play {
    const known = this.#plays.get(JSON.stringify(key));
    if (known) return known;
    const { gifts, ...made } = make();
    const pays = directPays(gifts);
    const play: Play = { otherPay: pays.length > 0 ? joined(pays, '+') : undefined, ...made, links: new Map() };
    this.#plays.set(JSON.stringify(key), play);
    const byTarget = new Map<Play, Gift[]>();
    for (const gift of gifts.filter(({ award }) => award.kind !== 'PAY' && award.kind !== 'RETRIGGER')) {
      remembered(byTarget, this.#startedBy(gift), () => []).push(gift);
    }
    for (const [target, own] of byTarget) this.#link(play, target, own);
    return play;
  }

  #lengthOf(state: StateFormulas): FeatureLength {
    return remembered(this.#lengths, state, () => {
      const length = featureLength(state);
      this.tables.push(...length.tables);
      return length;
    });
  }

  #link(from: Play, to: Play, gifts: Gift[]): void {
    const started = (gift: Gift) => productOf(gift.rate, to.state && this.#lengthOf(to.state).played(gift));
    const plays = cell('chance', joined(gifts.map(started), '+'));
    const multiplied =
      to.state &&
      cell(
        'chance',
        joined(
          gifts.map((gift) => productOf(started(gift), gift.multiplier)),
          '+',
        ),
      );
    from.links.set(to, { plays, multiplied: multiplied ?? plays });
    this.#links.push([from.name, to.name, plays, multiplied ?? null]);
  }

  #startedBy({ award: { kind, feature: id, amount } }: Gift): Play {
    if (kind === 'SPINS') {
      const state = this.#state(id);
      if (state.meanPayOver) {
        const spins = spinsPlayed(state.state, amount);
        const lasting = { ...state, meanPay: state.meanPayOver(spins) };
        return this.#play([kind, id, spins], () => ({
          name: `One of ${spins} free spins in ${id}`,
          state: lasting,
          gifts: [],
        }));
      }
      return this.#play([kind, id], () => ({ name: `Free spin in ${id}`, state, gifts: state.gifts }));
    }
    const feature = this.#facts.features.find((each) => each.id === id) as FeatureFacts;
    const cells = this.#inputs.prizes.get(feature.id) as PrizeCells;
    return this.#play([kind, id, amount], () => {
      const name = `${id} with ${amount} ${kind === 'PRIZES' ? 'draw' : 'coin'}${amount === 1 ? '' : 's'}`;
      if (kind === 'PRIZES') {
        const { pay, gifts, tables } = prizeDraws(name, feature, cells, amount);
        this.tables.push(...tables);
        return { name, otherPay: pay, gifts };
      }
      const wins = remembered(this.#coinWins, feature, () => {
        const { table, wins } = holdAndWin(this.#facts, feature, cells);
        this.tables.push(table);
        return wins;
      });
      return { name, otherPay: f`${at(wins, Math.min(amount, wins.length - 1))}`, gifts: [] };
    });
  }

  /** The play with which a mode's round starts. */
  first({ id, state: name, awards }: ModeFacts): Play {
    if (name === null)
      return this.#play(['mode', id], () => ({
        name: `Award of ${id}`,
        gifts: awards.map((award) => fixedGift(award, 1)),
      }));
    const state = this.#state(name);
    if (state.gifts.some(({ award }) => award.kind === 'RETRIGGER')) throw new NoFormula('a retrigger in a paid spin');
    return this.#play(['paid', name], () => ({ name: `Paid spin in ${name}`, state, gifts: state.gifts }));
  }

  /** After every mode has been asked for. */
  linkTables(): Table[] {
    const note =
      "The mean number of plays that one play starts: each award's odds, × the spins that are played for it. The last column counts each spin × its award's multiplier.";
    return present(
      this.#links.length > 0 && {
        title: 'What each play leads to',
        note,
        header: ['From', 'To', 'Plays', 'With multipliers'],
        rows: this.#links,
      },
    );
  }
}
