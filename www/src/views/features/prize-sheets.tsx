/** The columns of the prize tables. */

import { Pencil } from 'lucide-preact';
import type { AwardConfig, AwardList, CoinPrizeConfig, HoldAndWinConfig, PrizeConfig, PrizesConfig } from 'slotmath';
import { parseJson } from '../../browser/storage';
import { listOf, written } from '../../design/awards';
import { freshId, setIn } from '../../design/path';
import { isAwardList } from '../../design/shape';
import { phrase, t } from '../../i18n';
import { howOften } from '../../i18n/estimate';
import { NONE, odds } from '../../i18n/format';
import { readId } from '../../input/ids';
import { analysis, isStale } from '../../store/analysis';
import { set } from '../../store/design';
import type { Column, Sheet } from '../../table/column';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import { awardText } from './Awards';

const MOST_PRIZES = 1000;

type Prize = Pick<PrizeConfig, 'id' | 'weight'>;

const idAndWeight = <Row extends Prize>(name: string, prizes: Row[], isBoxes: boolean): Column<Row>[] => [
  {
    label: phrase('ID'),
    aliases: ['prize', 'prize id', 'name', '獎項'],
    width: 'minmax(104px, 1.4fr)',
    isKey: true,
    inputs: () => [name, prizes],
    value: ({ id }) => id,
    editor: { kind: 'text', read: readId(), set: (prize, id) => ({ ...prize, id }) },
    render: ({ id }, index, label) => (
      <TextField
        label={label}
        value={id}
        read={readId(prizes.toSpliced(index, 1))}
        onChange={(next) => set(['features', name, 'prizes', index, 'id'], next)}
      />
    ),
  },
  {
    label: isBoxes ? phrase('Boxes') : phrase('Weight'),
    aliases: ['weight', 'boxes', '權重'],
    width: 'minmax(72px, 1fr)',
    numeric: true,
    whenMissing: 'ask',
    paths: ['weight'],
    value: ({ weight }) => weight,
    editor: { kind: 'number', rule: { integer: isBoxes }, set: (prize, weight = 0) => ({ ...prize, weight }) },
  },
];

const PAY = {
  label: phrase('Pay ×'),
  aliases: ['pay', 'pays', 'payout', 'win', 'value'],
  width: 'minmax(72px, 1fr)',
  numeric: true,
  whenMissing: 'refuse' as const,
};

function oddsColumns<Row extends Prize>(name: string, prizes: Row[], isBoxes: boolean): Column<Row>[] {
  const total = prizes.reduce((sum, { weight }) => sum + weight, 0);
  const [rows, stale] = [analysis.value?.features.find(({ id }) => id === name)?.prizes, isStale.value];
  return [
    {
      label: isBoxes ? phrase('In the first draw') : phrase('In a draw'),
      hint: phrase('Its share of the total weight'),
      width: 'minmax(124px, 1fr)',
      numeric: true,
      inputs: () => [total],
      render: ({ weight }) => <span class="text">{total > 0 ? odds(weight / total) : NONE}</span>,
    },
    {
      label: phrase('In a round'),
      hint: phrase('How often a round of this mode draws it, before the cap'),
      width: 'minmax(164px, 1.2fr)',
      numeric: true,
      inputs: () => [rows, stale],
      render(prize) {
        const row = rows?.find(({ id }) => id === prize.id);
        return <span class={stale ? 'text outdated' : 'text'}>{howOften(row?.perRound, row?.stdError)}</span>;
      },
    },
  ];
}

export const coinSheet = (name: string, { prizes }: HoldAndWinConfig): Sheet<CoinPrizeConfig> => ({
  rows: prizes,
  maxRows: MOST_PRIZES,
  create: (rows) => ({ id: freshId('PRIZE_', rows), weight: 1, pay: 1 }),
  columns: [
    ...idAndWeight(name, prizes, false),
    {
      ...PAY,
      paths: ['pay'],
      value: ({ pay }) => pay,
      editor: { kind: 'number', rule: {}, set: (prize, pay = 0) => ({ ...prize, pay }) },
    },
    ...oddsColumns(name, prizes, false),
  ],
});

/** A prize's first pay has a column of its own. */
const payOf = ({ award }: PrizeConfig) => listOf(award).find(({ pay }) => pay != null);
const othersOf = (prize: PrizeConfig) => listOf(prize.award).filter((award) => award !== payOf(prize));

function withAwards(prize: PrizeConfig, pay: AwardConfig | undefined, others: AwardConfig[]): PrizeConfig {
  const all = pay ? [pay, ...others] : others;
  return setIn(prize, ['award'], all.length > 0 ? written(all) : undefined);
}

/** It is copied as JSON, so that a table comes back whole from a spreadsheet. */
const othersColumn = (onOpen: (index: number) => void): Column<PrizeConfig> => ({
  label: phrase('Other awards'),
  aliases: ['award', 'awards', 'feature'],
  width: 'minmax(170px, 2fr)',
  value: (prize) => (othersOf(prize).length > 0 ? JSON.stringify(written(othersOf(prize))) : ''),
  read(prize, text) {
    const awards = parseJson(text);
    return isAwardList(awards)
      ? { value: withAwards(prize, payOf(prize), listOf(awards as AwardList)) }
      : {
          problem: phrase(
            '“{0}” is not an award as this table copies it. Leave the column out, and set awards with the pencil.',
            text,
          ),
        };
  },
  inputs: (_, index) => [index],
  render: (prize, index) => (
    <>
      <Button look="icon" icon={Pencil} label={t('Awards of {0}', prize.id)} onClick={() => onOpen(index)} />
      <span class="text">{othersOf(prize).map(awardText).join(', ')}</span>
    </>
  ),
});

export const prizeSheet = (
  name: string,
  { prizes, replace }: PrizesConfig,
  onOpen: (index: number) => void,
): Sheet<PrizeConfig> => ({
  rows: prizes,
  maxRows: MOST_PRIZES,
  create: (rows) => ({ id: freshId('PRIZE_', rows), weight: 1 }),
  columns: [
    ...idAndWeight(name, prizes, replace === false),
    {
      ...PAY,
      paths: ['award.pay'],
      value: (prize) => payOf(prize)?.pay,
      editor: {
        kind: 'number',
        rule: { optional: true },
        set: (prize, pay) =>
          withAwards(prize, pay === undefined ? undefined : { ...payOf(prize), pay }, othersOf(prize)),
      },
    },
    {
      label: phrase('Ends the draws'),
      aliases: ['ends', 'end'],
      width: '112px',
      value: ({ ends }) => (ends ? 'yes' : 'no'),
      editor: {
        kind: 'choice',
        choices: [
          { value: 'no', label: phrase('No') },
          { value: 'yes', label: phrase('Yes') },
        ],
        set: (prize, ends) => setIn(prize, ['ends'], ends === 'yes' || undefined),
      },
    },
    othersColumn(onOpen),
    ...oddsColumns(name, prizes, replace === false),
  ],
});
