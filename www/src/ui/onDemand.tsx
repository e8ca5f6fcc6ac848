/** Views and dialogs whose code is fetched at their first use, and so is no part of the first download. */

import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { say, t, withTexts } from '../i18n';
import { NOT_LOADED, notifyNotLoaded } from '../store/notices';
import { Empty } from './layout';

export function onDemand(load: () => Promise<FunctionComponent>): FunctionComponent {
  const fetched = signal<{ Page?: FunctionComponent; hasFailed?: boolean }>({});
  const fetchPage = async () => {
    fetched.value = await withTexts(load()).then(
      (Page) => ({ Page }),
      () => ({ hasFailed: true }),
    );
  };
  return () => {
    const { Page, hasFailed } = fetched.value;
    useEffect(() => {
      if (!Page) void fetchPage();
    }, []);
    return Page ? <Page /> : <Empty text={hasFailed ? say(NOT_LOADED) : t('Loading…')} />;
  };
}

/** A dialog that does not arrive is closed, and a notice says why. */
export function dialogOnDemand<Props extends { onClose(): void }>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const fetched = signal<FunctionComponent<Props> | null>(null);
  return (props) => {
    const Loaded = fetched.value;
    useEffect(() => {
      if (Loaded) return;
      withTexts(load()).then(
        (dialog) => {
          fetched.value = dialog;
        },
        () => {
          props.onClose();
          notifyNotLoaded();
        },
      );
    }, []);
    return Loaded && <Loaded {...props} />;
  };
}
