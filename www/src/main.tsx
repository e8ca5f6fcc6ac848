import './styles/index.css';
import { render } from 'preact';
import { App } from './app/App';
import { onShortcut } from './app/shortcuts';
import { startAnalysis } from './store/analysis';
import { startAutosave } from './store/design';
import { openSharedLink } from './store/documents';

startAnalysis();
startAutosave();
void openSharedLink();
addEventListener('hashchange', openSharedLink);
addEventListener('keydown', onShortcut);
render(<App />, document.getElementById('app') as HTMLElement);
