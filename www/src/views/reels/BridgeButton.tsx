import { SlidersHorizontal } from 'lucide-preact';
import { isSetAside, withoutSetAside } from '../../design/kind';
import { t } from '../../i18n';
import { design } from '../../store/design';
import { rewrite } from '../../store/rewrite';
import { show } from '../../store/route';
import { Button } from '../../ui/Button';
import { BRIDGED } from './KindSwitch';

export function BridgeButton() {
  const bridge = async () => {
    if (await rewrite('toOutcomeGame', BRIDGED, (now) => withoutSetAside(now, 'tables'))) show('outcomes');
  };
  return (
    <Button
      icon={SlidersHorizontal}
      label={
        isSetAside(design.value, 'tables')
          ? t('Turn into new outcome tables, in place of those set aside')
          : t('Turn into outcome tables')
      }
      hint={t('Same RTP, hit rate and feature odds, with weights to drag and solve')}
      onClick={bridge}
    />
  );
}
