/** Figures that are not exact: each with ± its standard error, and no digit that the error does not support. */

import { t } from '.';
import { amount, chance, fixed, NONE, odds, percent, times } from './format';

type Figure = number | null | undefined;

/** Past this share of a chance, its error leaves only the order of its odds. */
const ROUGH = 0.25;

/** As on the command line, so that both show the same error. */
const MOST_DECIMALS = 4;

/** The error is rounded up to one digit, or two if the first is 1, and the value to match; `most` limits the decimals. */
function plusMinus(value: number, error: number, most = MOST_DECIMALS): string {
  const supported = -Math.floor(Math.log10(error / 2));
  const toShowAnything =
    value === 0 || Math.abs(value) >= 10 ** -most ? most : 1 - Math.floor(Math.log10(Math.abs(value)));
  const decimals = Math.min(supported, toShowAnything, 12);
  const unit = 10 ** -decimals;
  const parts = [Math.round(value / unit), Math.max(1, Math.ceil(error / unit - 1e-9))];
  return parts.map((units) => fixed(units * unit + 0, Math.max(0, decimals))).join(' ± ');
}

const EXACT = { fixed, amount, times, percent, odds, chance };

/** The usual formats, for a figure with this standard error. Without one they are those of an exact figure. */
export function within(error: Figure): typeof EXACT {
  if (!error) return EXACT;
  const scaled = (factor: number, unit: string) => (value: Figure) =>
    value == null ? NONE : plusMinus(value * factor, error * factor) + unit;
  const estimatedPercent = (value: Figure) => scaled(100, '')(value).replace(' ±', '% ±');
  const estimatedOdds = (probability: Figure) => {
    if (probability == null) return NONE;
    if (probability === 0) return t('not seen');
    if (probability < 1e-300 || error > 10 * probability) return t('too rare to tell');
    const [n, share] = [1 / probability, error / probability];
    if (share < ROUGH && n < 1e12) return t('1 in {0}', plusMinus(n, n * share, n < 1000 ? 2 : 0));
    return `${odds(1 / Number(n.toPrecision(share < ROUGH ? 2 : 1)))} ± ${Math.ceil(100 * share)}%`;
  };
  return {
    fixed: scaled(1, ''),
    amount: scaled(1, ''),
    times: scaled(1, '×'),
    percent: estimatedPercent,
    odds: estimatedOdds,
    chance: (probability) =>
      (probability != null && probability < 0.01 ? estimatedOdds : estimatedPercent)(probability),
  };
}

/** A rate that a run counted. One of 0 does not show that it never comes. */
export const seen = (rate: number, show: (rate: number) => string = chance): string =>
  rate === 0 ? t('not seen') : show(rate);

/** A mean number of times: as odds, unless it is more than one. */
export const howOften = (mean: Figure, error: Figure): string =>
  mean != null && mean > 1 + 1e-9 ? t('{0} times', within(error).amount(mean)) : within(error).odds(mean);

/** The odds of a large win, which are null where the engine cannot tell them from none. */
export const oddsOfWin = (probability: number | null, error: Figure): string =>
  probability === null ? t('too rare to tell') : within(error).odds(probability);
