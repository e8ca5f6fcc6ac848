/** The two kinds of outcome, and the win that a fixed one declares. */

import type { OutcomeConfig, WinCondition } from 'slotmath';
import { t } from '../../i18n';

export function asRange(outcome: OutcomeConfig): OutcomeConfig {
  if (outcome.multiplierRange) return outcome;
  const { payoutMultiplier, winCondition: _condition, winConfig: _config, ...rest } = outcome;
  return { ...rest, multiplierRange: { min: payoutMultiplier ?? 0, max: payoutMultiplier ?? 0 } };
}

export function asFixed(outcome: OutcomeConfig): OutcomeConfig {
  const { multiplierRange, ...rest } = outcome;
  return multiplierRange ? { ...rest, payoutMultiplier: multiplierRange.min } : outcome;
}

const COUNT_KEYS = { LINE: 'matchCount', SCATTER: 'minCount', ANY_POSITION: 'targetCount' } as const;

/** A declared win in one form, however the file spells it. */
export interface Win extends Pick<WinCondition, 'type' | 'symbolId' | 'payDirection' | 'eligiblePaylines'> {
  count: number;
  allowWild?: boolean;
}

export function winOf({ winCondition, winConfig }: OutcomeConfig): Win | undefined {
  const condition: WinCondition | undefined = winCondition ?? (winConfig ? { type: 'LINE', ...winConfig } : undefined);
  if (!condition) return undefined;
  const { type, symbolId, payDirection, eligiblePaylines } = condition;
  return {
    type,
    symbolId,
    payDirection,
    eligiblePaylines,
    count: condition[COUNT_KEYS[type]] ?? 3,
    allowWild: winConfig?.allowWild ?? false,
  };
}

export function withWin(outcome: OutcomeConfig, win?: Win): OutcomeConfig {
  const { winCondition: _condition, winConfig: _config, ...rest } = outcome;
  if (!win) return rest;
  const { type, symbolId, count, payDirection, eligiblePaylines, allowWild } = win;
  const winCondition: WinCondition = { type, symbolId, [COUNT_KEYS[type]]: count };
  if (type !== 'LINE') return { ...rest, winCondition };
  const line = { ...rest, winCondition: { ...winCondition, payDirection, eligiblePaylines } };
  return allowWild ? { ...line, winConfig: { symbolId, matchCount: count, allowWild } } : line;
}

export function describeWin(outcome: OutcomeConfig): string {
  const win = winOf(outcome);
  if (!win) return '';
  const { count, symbolId, type } = win;
  return type === 'LINE' ? t('{0} × {1} on a line', count, symbolId) : t('{0} × {1} anywhere', count, symbolId);
}
