// Asks the engine for everything that a PAR sheet says.
import { call } from '../../engine.js';
import { refusal } from '../../error.js';
import {
  analyze,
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
import { simulate } from '../../play/local.js';
import { checked } from '../../play/options.js';
import type { Facts, GameFacts, ModeFacts, ParOptions } from './facts.js';

function checkAnalysis(analysis: T.Analysis, design: Uint8Array, mode: string | undefined): void {
  if (analysis.fingerprint === fingerprint(design) && analysis.mode === mode && analysis.rtp?.actual) return;
  const text = 'This is no analysis of this design and mode that has an RTP. Analyse it again, or leave this out.';
  throw refusal('INVALID_OPTION', 'options.analysis', text);
}

// `simulate` has refused any game without one.
const withRtp = (analysis: T.Analysis) => ({ analysis, rtp: analysis.rtp.actual as T.Split });

export function gatherFacts(input: DesignInput, options: ParOptions | undefined): Facts {
  const { onProgress, spins, seed, analysis: given, mode: named, ...rest } = checked(options);
  const design = toBytes(input);
  const game: GameFacts = call(parFacts, design, rest);
  const [{ pools }, mode] = [rest, named ?? given?.mode];
  if (given != null) checkAnalysis(given, design, mode);
  const analysis = given ?? analyze(design, { pools, mode });
  const report = simulate(design, {
    spins: spins ?? 1e6,
    seed: seed ?? 0,
    pools,
    mode,
    onProgress: ({ spins: done, total }) => onProgress?.({ done, total }),
  });
  const isRefined = given != null;
  const hasOwnSummary = game.isTwoState && analysis.mode === 'base' && !isRefined;
  const baseMode = game.isTwoState && !hasOwnSummary ? withRtp(analyze(design, { pools })) : null;
  const { triggerRate, featureValue } = baseMode?.analysis ?? analysis;
  return {
    ...game,
    ...withRtp(analysis),
    design: loadDesign(design),
    mode: game.modes.find(({ id }) => id === analysis.mode) as ModeFacts,
    isRefined,
    baseMode,
    allModes: game.modes.length > 1 && !hasOwnSummary ? compareModes(design, { pools }) : null,
    reelSets: game.isTwoState ? [] : describeRules(design).reelSets,
    rounds: roundDistribution(design, { pools, mode }),
    fairBuy: game.isTwoState && triggerRate && featureValue ? priceFeature(design, { pools }) : null,
    report,
    comparison: compareRtp(design, { rtp: report.rtp, spins: report.baseSpins, pools, mode }),
    hasGivenPools: pools != null,
  };
}
