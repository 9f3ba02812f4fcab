// How src/ is compiled, for the game and for its benchmarks.
const { dependencies } = require('../package.json');

exports.BUNDLING = {
  bundle: true,
  // Any other library goes into the bundle: Node takes longer to find a module than to run it.
  external: Object.keys(dependencies),
  mainFields: ['module', 'main'],
  // Puts constants such as TILE in place, which a bundle would otherwise keep as variables.
  minifySyntax: true,
  platform: 'node',
  // One CommonJS file starts sooner than the same code as ES modules.
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  define: { 'import.meta.url': 'bundleUrl' },
  banner: {
    js: "'use strict';\nconst bundleUrl = require('node:url').pathToFileURL(__filename).href;",
  },
  target: 'node20',
};
