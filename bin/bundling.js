// How source is compiled: for the game, its benchmarks and the players of earlier releases.
const { execSync } = require('node:child_process');
const { existsSync, readdirSync, readFileSync } = require('node:fs');

exports.BUNDLING = {
  bundle: true,
  // Node takes longer to find a module than to run it, so every library goes into the bundle, but
  // for these, which look for files of their own as they run.
  external: ['@audio/speaker', 'blessed', 'neo-blessed', 'ssh2', 'tinypool'],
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

exports.packagesIn = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock)).packages : {});

/** Installs exactly what the lock file in that folder lists. */
exports.install = (folder) => {
  // The flags undo those that a global install from a git URL, or a dry run, passes down.
  const here = '--global=false --dry-run=false --prefix . --include=dev';
  execSync(`npm ci ${here} --ignore-scripts --prefer-offline --no-audit --no-fund`, {
    cwd: folder,
    stdio: ['ignore', process.stderr, process.stderr],
  });
};

/** The folders of the libraries that went into a bundle. */
exports.bundledPackages = ({ inputs }) => {
  const folderOf = (file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [];
  return [...new Set(Object.keys(inputs).flatMap(folderOf))].sort();
};

/** Those libraries ask that their licences go with the bundle. */
exports.licencesOf = (metafile) =>
  exports
    .bundledPackages(metafile)
    .map((folder) => {
      // A library with no such file has the text in its readme.
      const files = readdirSync(folder);
      const licence = files.find((file) => /^licen[cs]e/i.test(file)) ?? 'README.md';
      const text = readFileSync(`${folder}/${licence}`, 'utf8');
      const terms = licence === 'README.md' ? text.slice(text.search(/^[# ]*licen[cs]e/im)) : text;
      return `${folder.split('node_modules/').at(-1)}\n\n${terms}`;
    })
    .join('\n\n');
