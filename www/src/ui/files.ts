/** Ways for data to leave the page. */

import { phrase } from '../i18n';
import { notify } from '../store/notices';

export function download(name: string, data: BlobPart): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([data]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function copyToClipboard(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify({ title: phrase('Copied.') });
  } catch {
    const title = phrase('The browser refused the clipboard. Select what you need and press Ctrl+C.');
    notify({ title, isError: true });
  }
}
