const { join } = require('node:path');
const webpack = require('webpack');

const config = {
  mode: 'production',
  target: 'node',
  entry: { esm: './esm.js', require: './require.cjs', both: './both.js' },
  output: { path: join(__dirname, 'for-node') },
};
webpack(config, (error, stats) => {
  if (error || stats.hasErrors() || stats.hasWarnings()) throw error ?? new Error(stats.toString('errors-warnings'));
});
