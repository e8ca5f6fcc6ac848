// Other versions of a game side by side, with the weights and the stops in which each differs.

import type { Analysis } from '../../generated/types.js';
import { listedModes } from '../../listed-modes.js';
import { type Cell, figure, optional, present, type Sheet, type Table } from './document.js';
import { type Facts, type GameFacts, type ReelFacts, type SetFacts, setName, type VariantFacts } from './facts.js';

const nameOf = (_: unknown, index: number) => `Variant ${index + 1}`;

function figuresOf({ fingerprint, rtp, stdErrors, topWin, topIsUncertain, ...analysis }: Analysis): Cell[] {
  const rate = (name: 'hitRate' | 'triggerRate') => optional(analysis[name], 'percent', stdErrors[name]);
  return [
    fingerprint,
    optional(rtp.actual?.total, 'percent', stdErrors.rtp),
    rate('hitRate'),
    rate('triggerRate'),
    optional(analysis.stdDev, 'decimal', stdErrors.stdDev),
    topIsUncertain && topWin?.win !== analysis.maxWin ? 'not known' : (optional(topWin?.win, 'times') ?? 'unlimited'),
  ];
}

/** All of a game that the tables of this sheet do not compare. */
function otherRules({ states, features, modes, coins, maxWin, design }: VariantFacts): string {
  const ofSet = ({ weight, wins, reels, ...rules }: SetFacts) => [rules, reels?.strips ? 'strips' : reels?.counts];
  const ofStates = states.map(({ sets, outcomes, ...rules }) => [rules, sets.map(ofSet)]);
  const { outcomeTables, roundTables, poolConfig } = design;
  const withoutWeights = (key: string, value: unknown) =>
    ['weight', 'targetRtp'].includes(key) || key.startsWith('_') ? undefined : value;
  const tables = JSON.stringify([outcomeTables, roundTables, poolConfig?.seed], withoutWeights);
  const caps = listedModes(design).map((mode) => mode.maxWin);
  return JSON.stringify([ofStates, features, modes, coins, maxWin, caps, tables]);
}

function overview(facts: Facts): Table {
  const own = otherRules(facts);
  return {
    title: 'Variants',
    note: `Computed by the engine, in the mode ${facts.mode.id}. Each variant is a design of its own, with its own fingerprint and PAR sheet. The tables below give the weights and the stops in which they differ.`,
    header: ['Variant', 'Fingerprint', 'RTP', 'Hit rate', 'Feature odds', 'Deviation', 'Top win', 'Other rules'],
    rows: [
      ['This design', ...figuresOf(facts.analysis), null],
      ...facts.variants.map((each, index) => [
        nameOf(each, index),
        ...figuresOf(each.analysis),
        otherRules(each) === own ? 'the same' : 'DIFFER',
      ]),
    ],
  };
}

type Weighed = { id: string | null; weight?: number | null }[];

/** Each list of weights in a design, by its title. */
function weightsOf({ design: { outcomeTables, roundTables }, states }: VariantFacts): Map<string, Weighed> {
  const lists = (owners: object | null | undefined, title: (name: string) => string) =>
    Object.entries(owners ?? {}).flatMap(([name, owner]): [string, Weighed][] =>
      Array.isArray(owner?.outcomes) ? [[title(name), owner.outcomes]] : [],
    );
  return new Map([
    ...lists(outcomeTables, (state) => `${state} outcomes`),
    ...lists(roundTables, (mode) => `the round table of ${mode}`),
    ...states.map(({ state, sets }): [string, Weighed] => [`${state} reel sets`, sets]),
  ]);
}

function weightTables(facts: Facts): Table[] {
  const all = [facts, ...facts.variants].map(weightsOf);
  const titles = new Set(all.flatMap((lists) => [...lists.keys()]));
  return [...titles].flatMap((title) => {
    const ids = new Set(all.flatMap((lists) => lists.get(title)?.flatMap(({ id }) => id ?? []) ?? []));
    const weights = [...ids].map((id) => ({
      id,
      each: all.map((lists) => lists.get(title)?.find((entry) => entry.id === id)?.weight),
    }));
    if (weights.every(({ each }) => new Set(each).size === 1)) return [];
    const rows = weights.map(({ id, each }) => [
      id,
      ...each.map((weight) => (weight == null ? null : figure(weight, 'plain'))),
    ]);
    const header = ['Id', 'This design', ...facts.variants.map(nameOf)];
    return [{ title: `Weights of ${title}, by variant`, header, rows }];
  });
}

function stopsOf({ strips, stopWeights }: ReelFacts, { symbols }: SetFacts): string[][] {
  return (strips ?? []).map((strip, reel) =>
    strip.map((symbol, stop) => `${symbols[symbol]?.id}${stopWeights ? `, weight ${stopWeights[reel]?.[stop]}` : ''}`),
  );
}

/** The stops of each reel, by the name of its state or reel set. */
const stripsOf = ({ states }: GameFacts) =>
  new Map(
    states.flatMap((state) => state.sets.map((set) => [setName(state, set), set.reels ? stopsOf(set.reels, set) : []])),
  );

function stopTables(facts: Facts): Table[] {
  const all = [facts, ...facts.variants].map(stripsOf);
  const longest = (lists: (unknown[] | undefined)[]) => [
    ...Array(Math.max(...lists.map((list) => list?.length ?? 0))).keys(),
  ];
  return [...new Set(all.flatMap((strips) => [...strips.keys()]))].flatMap((name) => {
    const rows = longest(all.map((strips) => strips.get(name))).flatMap((reel) => {
      const versions = all.map((strips) => strips.get(name)?.[reel]);
      return longest(versions).flatMap((stop): Cell[][] => {
        const [own = 'no stop', ...others] = versions.map((strip) => strip?.[stop] ?? 'no stop');
        if (others.every((other) => other === own)) return [];
        const place = [reel, stop].map((index) => figure(index + 1, 'whole'));
        return [[...place, own, ...others.map((other) => (other === own ? null : other))]];
      });
    });
    return present(
      rows.length > 0 && {
        title: `Stops of ${name}, by variant`,
        note: 'Only the stops that differ. An empty cell is as in this design.',
        header: ['Reel', 'Stop', 'This design', ...facts.variants.map(nameOf)],
        rows,
      },
    );
  });
}

export function variantSheets(facts: Facts): Sheet[] {
  if (facts.variants.length === 0) return [];
  return [{ name: 'Variants', tables: [overview(facts), ...weightTables(facts), ...stopTables(facts)] }];
}
