// Asks the engine for everything that a PAR sheet says.

import { call } from '../../engine.js';
import { DesignError, refusal } from '../../error.js';
import {
  analyze,
  buildPools,
  compareModes,
  compareRtp,
  describeRules,
  fingerprint,
  loadDesign,
  priceFeature,
  roundDistribution,
} from '../../functions.js';
import { parFacts } from '../../generated/slotmath.js';
import type * as T from '../../generated/types.js';
import { type DesignInput, toBytes } from '../../input.js';
import { listedModes } from '../../listed-modes.js';
import { createGame } from '../../play/game.js';
import { simulate } from '../../play/local.js';
import { checked } from '../../play/options.js';
import type { Facts, GameFacts, Measured, ModeFacts, ParOptions, RoundTableFacts, VariantFacts } from './facts.js';

type GivenPools = T.Pools | undefined;

function checkAnalysis(analysis: T.Analysis, design: Uint8Array, mode: string | undefined): void {
  if (analysis.fingerprint === fingerprint(design) && analysis.mode === mode && analysis.rtp?.actual) return;
  const text = 'This is no analysis of this design and mode that has an RTP. Analyse it again, or leave this out.';
  throw refusal('INVALID_OPTION', 'options.analysis', text);
}

function variantsOf(given: DesignInput[] | undefined, options: { pools: GivenPools; mode?: string }): VariantFacts[] {
  if (given != null && !Array.isArray(given)) {
    throw refusal('INVALID_OPTION', 'options.variants', 'Give a list of designs, such as those from solveVariants.');
  }
  return (given ?? []).map((input, index) => {
    const refuse = (reason: string) =>
      refusal('INVALID_OPTION', `options.variants[${index}]`, `Variant ${index + 1} cannot be priced. ${reason}`);
    let variant: VariantFacts;
    try {
      const design = toBytes(input);
      variant = { ...call(parFacts, design, options), design: loadDesign(design), analysis: analyze(design, options) };
    } catch (error) {
      throw error instanceof DesignError ? refuse(error.message) : error;
    }
    if (!variant.analysis.rtp.actual) throw refuse(variant.analysis.issues[0]?.message ?? '');
    return variant;
  });
}

// `simulate` has refused any game without one.
const withRtp = (analysis: T.Analysis) => ({ analysis, rtp: analysis.rtp.actual as T.Split });

/** The pools of a table's range outcomes. They are built one by one, since all at once can pass a limit. */
function poolsOf(
  design: Uint8Array,
  given: GivenPools,
  mode: ModeFacts,
  state: T.State,
  rows: T.OutcomeRow[],
): T.Pool[] {
  const ids = rows.filter(({ boards }) => boards).map(({ id }) => id);
  if (given && (given.mode ?? null) === (mode.hasTable ? mode.id : null)) {
    return given[state].filter(({ outcomeId }) => ids.includes(outcomeId));
  }
  return ids.flatMap((outcomeId) => buildPools(design, { mode: mode.id, state, outcomeId })[state]);
}

/** A mode that cannot be played has a warning in the table of modes instead. */
function roundTablesOf(
  design: Uint8Array,
  pools: GivenPools,
  modes: ModeFacts[],
  leading: T.Analysis,
): RoundTableFacts[] {
  return modes
    .filter(({ hasTable }) => hasTable)
    .flatMap((mode) => {
      const analysis = mode.id === leading.mode ? leading : analyze(design, { pools, mode: mode.id });
      return analysis.rtp.actual
        ? [{ analysis, pools: poolsOf(design, pools, mode, 'BASE', analysis.outcomes.BASE) }]
        : [];
    });
}

function withoutCaps(input: Uint8Array): T.Design {
  const design = loadDesign(input);
  for (const owner of [design.betConfig, ...listedModes(design)]) delete owner?.maxWin;
  return design;
}

/** `known` is the analysis of the mode, if there is one already. */
function uncappedRtp(design: Uint8Array, pools: GivenPools, mode: string, known?: T.Analysis): Measured | null {
  const measured = ({ rtp, stdErrors }: T.Analysis) =>
    rtp.actual && { value: rtp.actual.total, error: stdErrors.rtp ?? 0 };
  const analysed = known?.maxWin === null ? measured(known) : null;
  if (analysed?.error === 0) return analysed;
  const value = createGame(design, { pools }).preview({ mode }).uncappedRtp;
  if (value !== null) return { value, error: 0 };
  // Only a game of chance has an RTP that `preview` cannot give, and so no pools are needed.
  return analysed ?? measured(analyze(withoutCaps(design), { mode }));
}

export function gatherFacts(input: DesignInput, options: ParOptions | undefined): Facts {
  const { onProgress, spins, seed, analysis: given, mode: named, variants, ...rest } = checked(options);
  const design = toBytes(input);
  const [{ pools }, mode] = [rest, named ?? given?.mode];
  if (given != null) checkAnalysis(given, design, mode);
  const game: GameFacts = call(parFacts, design, { ...rest, mode });
  const others = variantsOf(variants, { pools, mode });
  const analysis = given ?? analyze(design, { pools, mode });
  const report = simulate(design, {
    spins: spins ?? 1e6,
    seed: seed ?? 0,
    pools,
    mode,
    onProgress: ({ spins: done, total }) => onProgress?.({ done, total }),
  });
  const isRefined = given != null;
  const leading = game.modes.find(({ id }) => id === analysis.mode) as ModeFacts;
  const hasSpinOdds = game.isTwoState && !leading.hasTable && !game.modes[0]?.hasTable;
  const isOwn = analysis.mode === 'base' && !isRefined;
  const baseMode = hasSpinOdds ? withRtp(isOwn ? analysis : analyze(design, { pools })) : null;
  const spinPools = (state: T.State) =>
    poolsOf(design, pools, leading, state, baseMode?.analysis.outcomes[state] ?? []);
  const { triggerRate, featureValue } = baseMode?.analysis ?? {};
  const analysisOf = (id: string) => [analysis, baseMode?.analysis].find((each) => each?.mode === id);
  return {
    ...game,
    ...withRtp(analysis),
    design: loadDesign(design),
    mode: leading,
    isRefined,
    baseMode,
    allModes: game.modes.length > 1 ? compareModes(design, { pools }) : null,
    reelSets: game.isTwoState ? [] : describeRules(design).reelSets,
    rounds: roundDistribution(design, { pools, mode }),
    roundsAt90: roundDistribution(design, { pools, mode, confidence: 0.9 }),
    fairBuy: triggerRate && featureValue ? priceFeature(design, { pools }) : null,
    report,
    comparison: compareRtp(design, { rtp: report.rtp, spins: report.baseSpins, pools, mode }),
    hasGivenPools: pools != null,
    spinPools: { BASE: baseMode ? spinPools('BASE') : [], FREE: baseMode ? spinPools('FREE') : [] },
    roundTables: roundTablesOf(design, pools, game.modes, analysis),
    variants: others,
    uncappedRtp: (id) => uncappedRtp(design, pools, id, analysisOf(id)),
  };
}
