// How src/ is compiled, for the game and for its benchmarks.
import { readFileSync } from 'node:fs';

const { dependencies } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url)));

export const BUNDLING = {
  bundle: true,
  // Any other library goes into the bundle: Node takes longer to find a module than to run it.
  external: Object.keys(dependencies),
  mainFields: ['module', 'main'],
  // Puts constants such as TILE in place, which a bundle would otherwise keep as variables.
  minifySyntax: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
};
