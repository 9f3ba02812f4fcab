// Installs what is missing, then bundles src/ into dist/. Bundling takes less time than
// finding out whether it is needed, so a build is never stale.
const { execFileSync } = require('node:child_process');
const {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} = require('node:fs');
const { basename, dirname } = require('node:path');
const { BUNDLING, install, licencesOf, packagesIn } = require('./bundling.js');
const { compile } = require('./compiled.js');
const { buildOldPlayers } = require('./old-players.js');

process.chdir(dirname(__dirname));
const LAST_LEARNER = 'dist/learning/last.cjs';

const installed = packagesIn('node_modules/.package-lock.json');
const isOutOfDate = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
);
// While npm itself installs, its record of what is installed may not be written yet.
const npmIsInstalling = process.env.npm_lifecycle_event === 'prepare';
if (!existsSync('node_modules/esbuild') || (isOutOfDate && !npmIsInstalling)) install('.');

const { metafile, outputFiles } = require('esbuild').buildSync({
  ...BUNDLING,
  entryPoints: ['src/cli/main.ts', 'src/cli/simulate-worker.ts', 'src/cli/learn-flights.ts'],
  // As deep as a source folder, so that paths to maps/ and package.json hold in both.
  outdir: 'dist/app',
  metafile: true,
  write: false,
});
const built = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
built.set('main.compiled', compile(built.get('main.cjs')));
const learner = built.get('learn-flights.cjs');
built.delete('learn-flights.cjs');
built.set('flights.bin', flightsLearntBy(learner));
for (const [file, contents] of built) replace(`dist/app/${file}`, contents);
replace(LAST_LEARNER, learner);
for (const file of readdirSync('dist/app')) {
  if (!built.has(file)) rmSync(`dist/app/${file}`, { force: true });
}

writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licencesOf(metafile));

for (const rules of buildOldPlayers())
  if (npmIsInstalling)
    console.error(`With no git history, this build cannot play recordings of rules ${rules}.`);

/** Whole, since another `npm start` may be reading it. */
function replace(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`dist/${process.pid}.draft`, contents);
  renameSync(`dist/${process.pid}.draft`, path);
}

/** Learning takes a second, so the last build's flights are kept if the same code learnt them. */
function flightsLearntBy(program) {
  const kept = 'dist/app/flights.bin';
  if ([kept, LAST_LEARNER].every(existsSync) && readFileSync(LAST_LEARNER, 'utf8') === program)
    return readFileSync(kept);
  // As deep as a source folder, to find maps/.
  const draft = `dist/learning/${process.pid}.cjs`;
  replace(draft, program);
  const flights = execFileSync(process.execPath, [draft], { maxBuffer: 2 ** 24 });
  rmSync(draft);
  return flights;
}
