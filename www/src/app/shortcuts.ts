import { history } from '../store/design';
import { saveFile } from '../store/documents';

/** Undo, redo and save from the keyboard. */
export function onShortcut(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const key = event.key.toLowerCase();
  const isRedo = key === 'y' || (key === 'z' && event.shiftKey);
  // These hold text that is not the design, and keep the browser's own undo.
  const isLocal = (event.target as Element).closest('textarea, [data-local]');
  if (key === 's') void saveFile();
  else if (isLocal) return;
  else if (isRedo) history.redo();
  else if (key === 'z') history.undo();
  else return;
  event.preventDefault();
}
