// Bundles test files, since loading the game's 400 modules one by one takes longer than most tests.
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

/** Each module finds its files from where its source is, as it would with no bundle. */
const ownUrls = {
  name: 'own-urls',
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll(
        'import.meta.url',
        JSON.stringify(pathToFileURL(path).href),
      ),
      loader: 'ts',
    }));
  },
};

const nameOf = (file) => file.replace(/\W/g, '-');

/** Gives the bundle of each file. They are removed as the process ends. */
export async function bundlesOf(files) {
  mkdirSync('dist', { recursive: true });
  const outdir = mkdtempSync('dist/tests-');
  process.on('exit', () => rmSync(outdir, { recursive: true, force: true }));
  await build({
    entryPoints: files.map((file) => ({ in: file, out: nameOf(file) })),
    outdir,
    bundle: true,
    packages: 'external',
    // The build's scripts are CommonJS.
    external: ['./bin/*'],
    platform: 'node',
    format: 'esm',
    sourcemap: true,
    sourcesContent: false,
    plugins: [ownUrls],
  });
  return new Map(files.map((file) => [file, join(outdir, `${nameOf(file)}.js`)]));
}
