// Builds the player of each earlier rules version from its released commit, once, into dist/old.
const { execFileSync, spawnSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const { join, resolve } = require('node:path');
const { BUNDLING, bundledPackages, install, licencesOf, packagesIn } = require('./bundling.js');

/** When the rules change, add the last release: `{ rules, commit }`. */
const RELEASES = [
  {
    rules: 1,
    commit: '1f34a765e731ea2aa23d29132d0a431880ad7fd8',
    adapter: 'bin/old-players/0.1.0.mjs',
  },
  { rules: 2, commit: 'fbd5ac7114b76c4a6f70fdd49b263833e17abee5' },
];
/** Where a release keeps its side of the seam, unless it is too old to have one. */
const ENTRY = 'src/cli/released-player.ts';

const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '');

function succeeds(...words) {
  const env = { ...process.env, GIT_TERMINAL_PROMPT: '0' };
  return spawnSync('git', words, { env, stdio: 'ignore', timeout: 60_000 }).status === 0;
}

const hasCommit = (commit) => succeeds('cat-file', '-e', `${commit}^{tree}`);

/** A shallow clone, such as npm makes of a git URL, gets the commit from where it was cloned. */
function fetchCommit(commit) {
  const isShallow = fs.existsSync('.git/shallow');
  return isShallow && succeeds('fetch', '--depth=1', '--no-tags', 'origin', commit);
}

/** With an index of its own, so that the checkout is not disturbed. */
function checkOut(commit, tree) {
  const env = { ...process.env, GIT_INDEX_FILE: `${tree}.index` };
  const git = (...words) => execFileSync('git', ['--work-tree', tree, ...words], { env });
  fs.mkdirSync(tree);
  git('read-tree', '--no-sparse-checkout', commit);
  git('checkout-index', '--all');
}

/** Every library goes into the bundle, at the version that the release was locked to. */
function bundle(tree, entry, outfile) {
  const build = () =>
    require('esbuild').buildSync({
      ...BUNDLING,
      // Release 0.2.0 locks the runs that it saves with this addon, and a player saves nothing.
      external: ['fs-native-extensions'],
      entryPoints: [join(tree, entry)],
      outfile,
      metafile: true,
      logLevel: 'silent',
    }).metafile;
  const locked = packagesIn(join(tree, 'package-lock.json'));
  const isAsLocked = (folder) =>
    JSON.parse(read(join(folder, 'package.json'))).version ===
    locked[folder.slice(folder.indexOf('node_modules/'))]?.version;
  try {
    // The tree is inside this checkout, so it finds today's libraries. They often still fit.
    const metafile = build();
    if (bundledPackages(metafile).every(isAsLocked)) return metafile;
  } catch {
    // One of them is no longer installed.
  }
  install(tree);
  return build();
}

function buildPlayer({ commit, adapter }, folder, stamp) {
  const work = resolve(`dist/${process.pid}.work`);
  const [tree, built] = [join(work, 'tree'), join(work, 'built')];
  try {
    fs.mkdirSync(work, { recursive: true });
    checkOut(commit, tree);
    if (adapter) fs.copyFileSync(adapter, join(tree, 'adapter.mjs'));
    // Two folders deep, where its code expects to be when it looks for maps/.
    const metafile = bundle(
      tree,
      adapter ? 'adapter.mjs' : ENTRY,
      join(built, 'code/app/player.cjs'),
    );
    fs.renameSync(join(tree, 'maps'), join(built, 'maps'));
    fs.writeFileSync(join(built, 'THIRD-PARTY-LICENSES.txt'), licencesOf(metafile));
    fs.writeFileSync(join(built, 'stamp'), stamp);
    // Another `npm start` may have built it meanwhile.
    if (read(join(folder, 'stamp')) === stamp) return;
    fs.rmSync(folder, { recursive: true, force: true });
    fs.mkdirSync('dist/old', { recursive: true });
    fs.renameSync(built, folder);
  } finally {
    fs.rmSync(work, { recursive: true, force: true });
  }
}

/** Gives the rules versions that it could not build, for want of their commits. */
exports.buildOldPlayers = (releases = RELEASES) =>
  releases.flatMap((release) => {
    const { rules, commit, adapter } = release;
    const folder = `dist/old/rules-${rules}`;
    const recipe = [commit, read(__filename), adapter ? read(adapter) : ''].join();
    const stamp = createHash('sha256').update(recipe).digest('hex');
    if (read(join(folder, 'stamp')) === stamp) return [];
    if (!hasCommit(commit) && !fetchCommit(commit)) return [rules];
    buildPlayer(release, folder, stamp);
    return [];
  });
