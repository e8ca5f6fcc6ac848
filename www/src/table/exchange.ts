/** All that copying and pasting need, which is fetched as one piece. */

export { copyText } from './copy';
export { PasteDialog } from './PasteDialog';
export { applyPaste, isPlain } from './pasting';
export { planPaste } from './plan';
