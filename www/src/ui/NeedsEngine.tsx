import type { FunctionComponent } from 'preact';
import { isEngineHere } from '../design/resolve';
import { ENGINE_DOWN, isEngineDown } from '../engine/Engine';
import { say, t } from '../i18n';
import { Empty } from './layout';

/** A view that asks the page's own engine where rules are written, and so cannot edit them before it is loaded. */
export const needingEngine =
  (Page: FunctionComponent): FunctionComponent =>
  () =>
    isEngineHere.value ? <Page /> : <Empty text={isEngineDown.value ? say(ENGINE_DOWN) : t('Computing…')} />;
