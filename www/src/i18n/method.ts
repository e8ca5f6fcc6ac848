import { t } from '.';

type Method = 'exact' | 'binned' | 'sampled';

/** How a result was reached, in words. */
export const methodName = (method: Method): string =>
  ({ exact: t('Exact'), binned: t('Estimate: wins are binned'), sampled: t('Estimate: sampled') })[method];
