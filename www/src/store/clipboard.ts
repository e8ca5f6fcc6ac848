import { phrase } from '../i18n';
import { notify } from './notices';

export async function copyToClipboard(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify({ title: phrase('Copied.') });
  } catch {
    const title = phrase('The browser refused the clipboard. Select what you need and press Ctrl+C.');
    notify({ title, isError: true });
  }
}
