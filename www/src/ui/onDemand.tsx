import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../i18n';
import { Empty } from './layout';

/** A view whose code is fetched at the first visit, and so is no part of the first download. */
export function onDemand(load: () => Promise<FunctionComponent>): FunctionComponent {
  const fetched = signal<{ Page?: FunctionComponent; hasFailed?: boolean }>({});
  const fetchPage = async () => {
    fetched.value = await load().then(
      (Page) => ({ Page }),
      () => ({ hasFailed: true }),
    );
  };
  return () => {
    const { Page, hasFailed } = fetched.value;
    useEffect(() => {
      if (!Page) void fetchPage();
    }, []);
    if (Page) return <Page />;
    return (
      <Empty
        text={hasFailed ? t('This could not be loaded. Check your connection and reload the page.') : t('Loading…')}
      />
    );
  };
}
