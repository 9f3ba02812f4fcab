// Installs the game as players do, outside the checkout, and plays it there. It needs the npm
// registry and takes some minutes, so it is no part of `npm test`. Usage: npm run test:package
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as assert from 'uvu/assert';
import { RULES_VERSION } from '../src/engine/world.ts';
import { scratch } from './support/home.ts';
import { inTerminal } from './support/pty.ts';
import { OLD_WINS } from './support/saves.ts';
import { SCREEN } from './support/screens.ts';

const { version, optionalDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const SHIPPED =
  /^(bin\/((vitium|supported-node)\.js|package\.json)|dist\/app\/\w+\.cjs|dist\/old\/rules-\d+\/.+|dist\/THIRD-PARTY-LICENSES\.txt|maps\/.+|package\.json|README\.md|LICENSE)$/;
const INSTALL = /^npm (install .*)/m.exec(readFileSync('README.md', 'utf8'))[1].split(' ');
const OLD_PLAYER = 'dist/old/rules-1/code/app/player.cjs';
const QUICKLY = ['--prefer-offline', '--no-audit', '--no-fund'];
const UNCOMMITTED = ['.git', 'node_modules', 'dist', 'coverage'];

// What `npm run` exports describes this checkout, and must not steer the npm that is tested.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|loglevel))/.test(name),
  ),
);
const run = (cwd, command, ...words) =>
  execFileSync(command, words, {
    cwd,
    env: { ...env, VITIUM_HOME: scratch() },
    encoding: 'utf8',
    stdio: 'pipe',
  });

/** This repository's history, with a last commit of the working tree as it stands. */
function snapshot() {
  const folder = scratch();
  cpSync('.', folder, { recursive: true, filter: (path) => !UNCOMMITTED.includes(basename(path)) });
  const git = (...words) =>
    run(
      folder,
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=',
      '-c',
      'commit.gpgsign=false',
      ...words,
    );
  git('init');
  git('fetch', resolve('.'), 'HEAD');
  git('reset', 'FETCH_HEAD');
  git('add', '.');
  git('commit', '--allow-empty', '-m', 'Snapshot');
  return folder;
}

function freshClone(repository, ...flags) {
  const folder = scratch();
  run(folder, 'git', 'clone', ...flags, pathToFileURL(repository).href, '.');
  return folder;
}

async function plays(command, backend, folder, ...flags) {
  const recording = join(folder, `${backend}.txt`);
  const args = ['--seed', '1', '--backend', backend, '--record', recording, ...flags];
  await inTerminal(
    args,
    { command: ['sh', '-c', 'cd "$0" && exec "$@"', folder, ...command] },
    async (game) => {
      await game.waitFor(SCREEN.play);
      const before = game.text;
      await game.press('d', (text) => text !== before);
      assert.is(await game.quit(), 0, game.errors);
    },
  );
  return recording;
}

const optionalIn = (modules) =>
  Object.keys(optionalDependencies).filter((name) => existsSync(join(modules, name)));

/** `vitium` runs the command, and gives its output. */
function replaysOldWins(vitium) {
  for (const { file, hash } of OLD_WINS)
    assert.match(vitium('--headless', '--json', file), `"hash":"${hash}"`);
}

/** Runs `npm` with these words in a folder, which is then removed, since the game must not need it. */
async function worksWhenInstalled(source, words) {
  const [prefix, folder] = [scratch(), scratch()];
  run(source, 'npm', ...words, '--prefix', prefix, ...QUICKLY);
  rmSync(source, { recursive: true });
  const command = join(prefix, 'bin', 'vitium');
  const vitium = (...words) => run(folder, command, ...words);

  const modules = join(prefix, 'lib/node_modules/vitium/node_modules');
  const installed = readdirSync(modules);
  assert.equal(optionalIn(modules), Object.keys(optionalDependencies));
  assert.equal(
    installed.filter((name) => /esbuild|typescript|planck|uvu/.test(name)),
    [],
  );
  assert.is(vitium('--version'), `${version}\n`);
  assert.match(vitium('--help'), 'Examples:');
  for (const backend of ['neo-blessed', 'blessed']) {
    const replay = JSON.parse(
      vitium('--headless', '--json', await plays([command], backend, folder)),
    );
    assert.ok(replay.tick > 0);
  }
  replaysOldWins(vitium);
  assert.is(JSON.parse(vitium('simulate', '--runs', '1', '--json')).runs, 1);
  assert.is(vitium('catalog', '--json').trim().split('\n').length, 9);
}

async function worksWithNoOptionalLibrary(tarball) {
  const folder = scratch();
  run(folder, 'npm', 'install', '--prefix', folder, '--omit=optional', ...QUICKLY, tarball);
  assert.equal(optionalIn(join(folder, 'node_modules')), []);
  const command = join(folder, 'node_modules/.bin/vitium');
  const recording = await plays([command], 'neo-blessed', folder, '--sound');
  run(folder, command, '--headless', recording, '--wav', 'run.wav');
  assert.is(readFileSync(join(folder, 'run.wav'), 'latin1').slice(0, 4), 'RIFF');
}

const repository = snapshot();
const CHECKS = {
  async 'the tarball holds only what runs, and works with and without the optional libraries'() {
    const folder = freshClone(repository);
    const [{ filename, files }] = JSON.parse(run(folder, 'npm', 'pack', '--json'));
    assert.equal(
      files.filter(({ path }) => !SHIPPED.test(path)),
      [],
    );
    assert.match(
      readFileSync(join(folder, 'dist/THIRD-PARTY-LICENSES.txt'), 'utf8'),
      /^valibot\n\nMIT/m,
    );
    await worksWithNoOptionalLibrary(join(folder, filename));
    await worksWhenInstalled(folder, ['install', '--global', join(folder, filename)]);
  },

  "the README's install works, from a shallow clone too"() {
    return worksWhenInstalled(freshClone(repository, '--depth=1'), INSTALL);
  },

  'an install from a git URL works'() {
    const flags = ['--global', '--install-links', '--allow-git=root'];
    return worksWhenInstalled(scratch(), ['install', ...flags, `git+${pathToFileURL(repository)}`]);
  },

  async 'in a fresh clone, npm start installs, builds quietly and plays, and is never stale'() {
    const folder = freshClone(repository);
    const start = (...words) => run(folder, 'npm', 'start', '--', ...words);
    // npm itself names the script, on lines that begin with ">".
    const results = (output) => output.replace(/^> .*/gm, '').trim();
    assert.is(JSON.parse(results(start('--headless', '--json', '--seed', '7'))).seed, '7');
    await plays(['npm', 'start', '--'], 'neo-blessed', folder);
    const builtAt = statSync(join(folder, OLD_PLAYER)).mtimeMs;
    replaysOldWins(start);
    assert.is(statSync(join(folder, OLD_PLAYER)).mtimeMs, builtAt, 'the old player is built once');
    assert.is(run(folder, 'git', 'status', '--porcelain'), '?? neo-blessed.txt\n');
    appendFileSync(join(folder, 'src/cli/main.ts'), "console.log('edited');\n");
    assert.match(start('--version'), 'edited');
  },

  'an old player is built with its own libraries once those of today differ'() {
    const folder = freshClone(repository);
    const start = (...words) => run(folder, 'npm', 'start', '--', ...words);
    start('--version');
    const library = join(folder, 'node_modules/seedrandom');
    writeFileSync(join(library, 'package.json'), '{"name":"seedrandom","version":"99.0.0"}');
    appendFileSync(join(library, 'index.js'), "\nmodule.exports.mark = 'from the future';");
    rmSync(join(folder, 'dist'), { recursive: true });
    replaysOldWins(start);
    assert.not.match(readFileSync(join(folder, OLD_PLAYER), 'utf8'), 'from the future');
  },

  'one line in the table makes this release the old player of a later one'() {
    const folder = freshClone(repository);
    const start = (...words) => run(folder, 'npm', 'start', '--silent', '--', ...words);
    const edit = (file, ...change) =>
      writeFileSync(
        join(folder, file),
        readFileSync(join(folder, file), 'utf8').replace(...change),
      );
    const recording = join(scratch(), 'run.txt');
    const shown = ['--headless', '--events', '--frame', '--json'];
    const played = start(...shown, '--bot', '--seed', '1', '--ticks', '900', '--record', recording);
    const commit = run(folder, 'git', 'rev-parse', 'HEAD').trim();
    edit('src/engine/world.ts', /(RULES_VERSION = )\d+/, `$1${RULES_VERSION + 1}`);
    edit(
      'bin/old-players.js',
      'RELEASES = [',
      `$&{ rules: ${RULES_VERSION}, commit: '${commit}' },`,
    );
    assert.fixture(start(...shown, recording), played);
  },

  "a source archive plays, and says why it gives only an old recording's result"() {
    const folder = freshClone(repository, '--depth=1');
    rmSync(join(folder, '.git'), { recursive: true });
    const start = (...words) => run(folder, 'npm', 'start', '--', '--headless', ...words);
    assert.match(start('--seed', '7'), 'seed 7');
    assert.throws(
      () => start(OLD_WINS[0].file),
      /this build cannot play recordings of rules 1.*without the git history.*stored result: Won/s,
    );
  },

  'in a fresh clone, npm test installs and runs'() {
    assert.match(
      run(freshClone(repository), 'npm', 'test', '--', 'core/core'),
      /[1-9]\d* passed, 0 failed\n$/,
    );
  },
};

for (const [name, check] of Object.entries(CHECKS)) {
  await check();
  console.log(`ok   ${name}`);
}
