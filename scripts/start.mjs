// Builds the package and opens the designer. Arguments go to `slotmath design`.
import './build.mjs';

process.argv.splice(2, 0, 'design');
await import(new URL('../pkg/cli/main.js', import.meta.url).href);
