/** A wheel, a pick game or a hold-and-win, with its prizes. */

import { useState } from 'preact/hooks';
import type { HoldAndWinConfig, ListedFeatureConfig, PrizesConfig } from 'slotmath';
import { listOf, written } from '../../design/awards';
import { type Path, pathText } from '../../design/path';
import { t } from '../../i18n';
import { numberOrPairs, WHOLE } from '../../input/notations';
import { set } from '../../store/design';
import type { Sheet } from '../../table/column';
import { Table } from '../../table/Table';
import { TableTools } from '../../table/TableTools';
import { Check } from '../../ui/fields';
import { Card, Dialog } from '../../ui/layout';
import { NotedField, Placed, SymbolField } from '../../ui/rule-fields';
import { NumberSetting } from '../rules/settings';
import { Awards } from './Awards';
import { NameField, PartTools } from './parts';
import { coinSheet, prizeSheet } from './prize-sheets';

const PERCENT = { percent: true, max: 100 };
const COIN_CHANCE = numberOrPairs(PERCENT, PERCENT);

function PrizeTable<Row>({ path, sheet }: { path: Path; sheet: Sheet<Row> }) {
  const onChange = (rows: Row[]) => set(path, rows);
  return (
    <Card title={t('Prizes')} tools={<TableTools sheet={sheet} addLabel={t('Add prize')} onChange={onChange} />} flush>
      <Table label={t('Prizes')} sheet={sheet} path={pathText(path)} onChange={onChange} />
    </Card>
  );
}

function Prizes({ name, feature }: { name: string; feature: PrizesConfig }) {
  const at = (...keys: Path) => ['features', name, ...keys];
  const [opened, open] = useState(-1);
  const prize = feature.prizes[opened];
  return (
    <>
      <Card title={t('Wheel or pick game: {0}', name)} tools={<PartTools name={name} />}>
        <div class="fields">
          <NameField name={name} />
          <NumberSetting
            path={at('draws')}
            label={t('Draws')}
            rule={WHOLE}
            usual={1}
            hint={t('Unless the award gives a number')}
          />
          <Check
            label={t('An opened box is gone')}
            checked={feature.replace === false}
            onChange={(isOn) => set(at('replace'), isOn ? false : undefined)}
          />
        </div>
      </Card>
      <PrizeTable path={at('prizes')} sheet={prizeSheet(name, feature, open)} />
      {prize && (
        <Dialog title={t('Awards of {0}', prize.id)} onClose={() => open(-1)}>
          <Awards
            awards={listOf(prize.award)}
            path={at('prizes', opened, 'award')}
            onChange={(awards) => set(at('prizes', opened, 'award'), awards.length > 0 ? written(awards) : undefined)}
          />
        </Dialog>
      )}
    </>
  );
}

function HoldAndWin({ name, feature }: { name: string; feature: HoldAndWinConfig }) {
  const at = (key: string) => ['features', name, key];
  const chance = t('Chance of a coin, %');
  return (
    <>
      <Card title={t('Hold-and-win: {0}', name)} tools={<PartTools name={name} />}>
        <div class="fields">
          <NameField name={name} />
          <SymbolField
            path={at('symbolId')}
            label={t('Coin symbol')}
            value={feature.symbolId}
            onChange={(id) => set(at('symbolId'), id)}
          />
          <Placed path={at('chance')} label={chance} hint={t('In each empty cell. Or by coins held: 0: 8, 12: 3')}>
            <NotedField
              label={chance}
              value={feature.chance}
              notation={COIN_CHANCE}
              onChange={(next) => set(at('chance'), next)}
            />
          </Placed>
          <NumberSetting
            path={at('respins')}
            label={t('Respins')}
            rule={WHOLE}
            usual={3}
            hint={t('A new coin resets them')}
          />
          <NumberSetting path={at('fullPay')} label={t('A full grid adds, × bet')} usual={0} />
        </div>
      </Card>
      <PrizeTable path={at('prizes')} sheet={coinSheet(name, feature)} />
    </>
  );
}

export const FeatureCard = ({ name, feature }: { name: string; feature: ListedFeatureConfig }) =>
  feature.type === 'HOLD_AND_WIN' ? <HoldAndWin {...{ name, feature }} /> : <Prizes {...{ name, feature }} />;
