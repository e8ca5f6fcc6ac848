import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../i18n';
import { openFile } from '../store/documents';
import { openStripFile } from '../store/strips';

/** Opens a file that is dropped anywhere on the page: a table as reel strips, anything else as a design. */
export function DropZone() {
  const [isOver, setOver] = useState(false);
  // Before the first paint: a file that is dropped on a page without these listeners replaces the page.
  useLayoutEffect(() => {
    const listen = (type: 'dragover' | 'dragleave' | 'drop', handle: (file?: File) => void) =>
      addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle(event.dataTransfer.files[0]);
      });
    listen('dragover', () => setOver(true));
    listen('dragleave', () => setOver(false));
    listen('drop', (file) => {
      setOver(false);
      if (file) void (/\.(csv|tsv|xlsx)$/i.test(file.name) ? openStripFile(file) : openFile(file));
    });
  }, []);
  return isOver ? <div class="drop">{t('Drop the file to open it')}</div> : null;
}
