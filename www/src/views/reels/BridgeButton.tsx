import { SlidersHorizontal } from 'lucide-preact';
import { phrase, t } from '../../i18n';
import { rewrite } from '../../store/rewrite';
import { show } from '../../store/route';
import { Button } from '../../ui/Button';

export function BridgeButton() {
  const bridge = async () => {
    if (
      await rewrite('toOutcomeGame', phrase('The game now has outcome tables, whose boards are windows of the strips.'))
    )
      show('outcomes');
  };
  return (
    <Button
      icon={SlidersHorizontal}
      label={t('Turn into outcome tables')}
      hint={t('Same RTP, hit rate and feature odds, with weights to drag and solve')}
      onClick={bridge}
    />
  );
}
