/** The first screen's texts in Traditional Chinese. A build cuts this down to them: see `www/first-texts.ts`. */

export { chinese } from './chinese';
