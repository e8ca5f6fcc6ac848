import { SlidersHorizontal } from 'lucide-preact';
import { t } from '../../i18n';
import { isInvalid } from '../../store/analysis';
import { startTwin } from '../../store/twin';
import { Button } from '../../ui/Button';

export function TwinButton({ look }: { look?: 'primary' }) {
  return (
    <Button
      look={look}
      icon={SlidersHorizontal}
      label={t('Make a weighted twin')}
      hint={t('Same RTP, hit rate and feature odds, with weights to drag and solve')}
      disabled={isInvalid.value}
      onClick={startTwin}
    />
  );
}
