/** What the plays and the awards of a round are called. */

import type { Award, Design, Round } from 'slotmath';
import { paidStateOf } from '../../design/modes';
import { t } from '../../i18n';
import { amount } from '../../i18n/format';

export const startsWithAward = (design: Design, mode: string): boolean => paidStateOf(design, mode) === null;

export const hasPaidSpin = (design: Design, round: Round): boolean =>
  round.forcedFeature == null && !startsWithAward(design, round.mode);

/** A title for each play. Free spins are numbered through the round, state by state. */
export function titlesOf(design: Design, round: Round): string[] {
  const played = new Map<string, number>();
  return round.plays.map((play, index) => {
    if (play.type === 'AWARD') return t('Direct pay');
    if (play.type !== 'SPIN') return play.feature;
    const { state } = play;
    if (index === 0 && hasPaidSpin(design, round))
      return state === 'BASE' ? t('Base game') : t('Paid spin in {0}', state);
    const nth = (played.get(state) ?? 0) + 1;
    played.set(state, nth);
    return state === 'FREE' ? t('Free spin {0}', nth) : t('Free spin {0} in {1}', nth, state);
  });
}

export function awardText({ feature, spins, multiplier, draws, held, pay }: Award, bet: number): string {
  if (pay != null) return t('Pays {0}', amount(pay * bet, 4));
  if (feature == null) return t('Spins added: {0}', amount(spins ?? 0));
  return [
    t('Starts {0}', feature),
    spins != null && t('spins: {0}', amount(spins)),
    multiplier != null && `×${amount(multiplier)}`,
    draws != null && t('draws: {0}', amount(draws)),
    held != null && t('coins: {0}', amount(held)),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** × bet. */
export const directPayOf = (awards: readonly Award[]): number => awards.reduce((sum, { pay }) => sum + (pay ?? 0), 0);
