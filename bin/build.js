// Installs what is missing, then bundles src/ into dist/. Bundling takes less time than
// finding out whether it is needed, so a build is never stale.
require('./supported-node.js');
const {
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} = require('node:fs');
const { basename, dirname } = require('node:path');
const { BUNDLING, install, licencesOf, packagesIn } = require('./bundling.js');
const { buildOldPlayers } = require('./old-players.js');

process.chdir(dirname(__dirname));

const installed = packagesIn('node_modules/.package-lock.json');
const isOutOfDate = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
);
// While npm itself installs, its record of what is installed may not be written yet.
const npmIsInstalling = process.env.npm_lifecycle_event === 'prepare';
if (!existsSync('node_modules/esbuild') || (isOutOfDate && !npmIsInstalling)) install('.');

const { metafile, outputFiles } = require('esbuild').buildSync({
  ...BUNDLING,
  entryPoints: {
    main: 'src/cli/main.ts',
    worker: 'src/simulator/worker.ts',
    speaker: 'src/terminal/speaker-child.ts',
  },
  // As deep as a source folder, so that paths to maps/ and package.json hold in both.
  outdir: 'dist/app',
  metafile: true,
  write: false,
});
const built = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
for (const [file, contents] of built) replace(`dist/app/${file}`, contents);
for (const file of readdirSync('dist/app')) {
  if (!built.has(file)) rmSync(`dist/app/${file}`, { force: true });
}

writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licencesOf(metafile));

for (const rules of buildOldPlayers())
  console.error(`With no git history, this build cannot play recordings of rules ${rules}.`);

/** Whole, since another `npm start` may be reading it. */
function replace(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`dist/${process.pid}.draft`, contents);
  renameSync(`dist/${process.pid}.draft`, path);
}
