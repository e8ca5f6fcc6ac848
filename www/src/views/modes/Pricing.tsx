import { useState } from 'preact/hooks';
import { t } from '../../i18n';
import { isInvalid } from '../../store/analysis';
import { priceMode } from '../../store/rewrite';
import { NumberField } from '../../ui/fields';
import { Labelled } from '../../ui/layout';
import { StartButton } from '../../ui/StartButton';

/** Sets the price of a mode from the RTP that it is to have. */
export function Pricing({ mode }: { mode: string }) {
  const [rtp, setRtp] = useState<number>();
  return (
    <div class="award" data-local>
      <Labelled label={t('RTP to reach, %')}>
        <NumberField
          label={t('RTP to reach, %')}
          value={rtp}
          rule={{ percent: true, optional: true, min: 1 }}
          placeholder={t("the game's own")}
          onChange={setRtp}
        />
      </Labelled>
      <StartButton label={t('Price for this RTP')} disabled={isInvalid.value} onClick={() => priceMode(mode, rtp)} />
    </div>
  );
}
