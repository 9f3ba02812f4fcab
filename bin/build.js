// Installs what is missing, then bundles src/ into dist/. Bundling takes less time than
// finding out whether it is needed, so a build is never stale.
const { execSync } = require('node:child_process');
const {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} = require('node:fs');
const { dirname } = require('node:path');
const { BUNDLING } = require('./bundling.js');

process.chdir(dirname(__dirname));

const packagesIn = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock)).packages : {});
const installed = packagesIn('node_modules/.package-lock.json');
const isOutOfDate = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
);
// While npm itself installs, its record of what is installed may not be written yet.
const npmIsInstalling = process.env.npm_lifecycle_event === 'prepare';
if (!existsSync('node_modules/esbuild') || (isOutOfDate && !npmIsInstalling)) {
  // The flags undo those that a global install from a git URL, or a dry run, passes down.
  const here = '--global=false --dry-run=false --prefix . --include=dev';
  execSync(`npm ci ${here} --ignore-scripts --prefer-offline --no-audit --no-fund`, {
    stdio: ['ignore', process.stderr, process.stderr],
  });
}

const { metafile, outputFiles } = require('esbuild').buildSync({
  ...BUNDLING,
  entryPoints: ['src/cli/main.ts', 'src/cli/simulate-worker.ts'],
  // As deep as a source folder, so that paths to maps/ and package.json hold in both.
  outdir: 'dist/app',
  metafile: true,
  write: false,
});
mkdirSync('dist/app', { recursive: true });
for (const { path, contents } of outputFiles) {
  // Replaced whole, since another `npm start` may be reading it.
  writeFileSync(`dist/${process.pid}.draft`, contents);
  renameSync(`dist/${process.pid}.draft`, path);
}
for (const file of readdirSync('dist/app')) {
  if (!(`dist/app/${file}` in metafile.outputs)) rmSync(`dist/app/${file}`, { force: true });
}

// The libraries in the bundle ask that their licences go with it.
const bundled = Object.keys(metafile.inputs).flatMap(
  (file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
);
const notices = [...new Set(bundled)].sort().map((folder) => {
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${licence}`, 'utf8')}`;
});
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', notices.join('\n\n'));
