// The paid spin alone as formulas, in a game whose features have none.
import { isFeature } from '../awards.js';
import { f } from '../document.js';
import type { Facts } from '../facts.js';
import type { PaidSpinSheets } from '../table-rtp.js';
import { directPays } from './awards.js';
import { cell, type Inputs, sumOf } from './cells.js';
import { refuseObstacles } from './obstacles.js';
import { stateFormulas } from './state.js';

export function paidSpinSheets(facts: Facts, inputs: Inputs): PaidSpinSheets | undefined {
  const { analysis, rtp } = facts.baseMode ?? facts;
  const state = facts.states.find(({ state }) => state === (facts.baseMode ? 'BASE' : facts.mode.state));
  if (!state || (!facts.baseMode && facts.mode.alwaysTriggers)) return undefined;
  refuseObstacles([state]);
  const formulas = stateFormulas(facts, state, inputs);
  const cost = analysis.mode === facts.mode.id ? inputs.cost : 1;
  if (!isFeature(facts, state)) formulas.addRtp?.(f`1/${cost}`, analysis.mode);
  const error = analysis.rtp.stdErrors?.base ?? analysis.stdErrors.rtp ?? 0;
  return {
    state,
    sheets: formulas.sheets,
    rtp: {
      mode: analysis.mode,
      label: 'RTP of paid spins',
      total: cell('percent', f`${sumOf([formulas.meanPay, ...directPays(formulas.gifts)])}/${cost}`),
      remark: 'Formulas of the strips and the pays alone. The features are not in it.',
      check: {
        engine: analysis.maxWin === null ? { value: rtp.base, error } : null,
        remark: 'The two calculations share only the design.',
      },
    },
  };
}
