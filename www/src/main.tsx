import './styles/index.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app/App';
import { onShortcut } from './app/shortcuts';
import { isEngineDown, loadEngineHere, preview } from './engine/Engine';
import { startLanguage } from './i18n';
import { startAnalysis } from './store/analysis';
import { source } from './store/design';
import { openSharedLink } from './store/documents';
import { startNotingRtp } from './store/library/rtp';
import { startLibrary } from './store/library/start';
import { notifyNotLoaded } from './store/notices';

const MOST_WAIT_MS = 300;

async function start(): Promise<void> {
  const engineIsUp = new Promise<void>((resolve) => {
    preview.onUp = resolve;
    setTimeout(resolve, MOST_WAIT_MS);
  });
  // Any job starts the worker, which then loads while the library is read. The analysis reports a failure to load.
  preview.call('loadDesign', source.peek()).catch(() => {});
  await Promise.all([startLibrary(), startLanguage().catch(notifyNotLoaded)]);
  startAnalysis();
  startNotingRtp();
  void openSharedLink();
  addEventListener('hashchange', openSharedLink);
  addEventListener('keydown', onShortcut);
  // A worker can fetch nothing while the page is busy with its first layout. Once it has the engine, the two work side by side.
  await engineIsUp;
  render(<App />, document.getElementById('app') as HTMLElement);
  // The page's own engine comes last, so that the first figures do not wait for it. It tries again when a worker does.
  effect(() => {
    if (!isEngineDown.value) void loadEngineHere();
  });
}

void start();
