import './styles/index.css';
import { render } from 'preact';
import { App } from './app/App';
import { onShortcut } from './app/shortcuts';
import { preview } from './engine/Engine';
import { startAnalysis } from './store/analysis';
import { startAutosave } from './store/design';
import { openSharedLink } from './store/documents';

const MOST_WAIT_MS = 300;

startAnalysis();
startAutosave();
void openSharedLink();
addEventListener('hashchange', openSharedLink);
addEventListener('keydown', onShortcut);
// A worker can fetch nothing while the page is busy with its first layout. Once it has the engine, the two work side by side.
void new Promise<void>((resolve) => {
  preview.onUp = resolve;
  setTimeout(resolve, MOST_WAIT_MS);
}).then(() => render(<App />, document.getElementById('app') as HTMLElement));
