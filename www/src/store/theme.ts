import { effect } from '@preact/signals';
import { preference } from '../browser/storage';

const prefersDark = matchMedia('(prefers-color-scheme: dark)').matches;

export const theme = preference('theme', ['light', 'dark'], prefersDark ? 'dark' : 'light');

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
