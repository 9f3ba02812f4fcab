// Installs the game as players do, outside the checkout, and plays it there. It needs the npm
// registry and takes a minute, so it is no part of `npm test`. Usage: npm run test:package
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as assert from 'uvu/assert';
import { scratch } from './support/home.ts';
import { inTerminal } from './support/pty.ts';
import { SCREEN } from './support/screens.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const SHIPPED =
  /^(bin\/(vitium\.js|package\.json)|dist\/app\/[\w-]+\.cjs|dist\/THIRD-PARTY-LICENSES\.txt|maps\/.+|package\.json|README\.md|LICENSE)$/;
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

/** A repository of the working tree as it stands, committed or not. */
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
  git('add', '.');
  git('commit', '-m', 'Snapshot');
  return folder;
}

function freshClone(repository) {
  const folder = scratch();
  run(folder, 'git', 'clone', repository, '.');
  return folder;
}

async function plays(command, backend, folder) {
  const recording = join(folder, `${backend}.txt`);
  const args = ['--seed', '1', '--backend', backend, '--record', recording];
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

async function worksWhenInstalled(...source) {
  const [prefix, folder] = [scratch(), scratch()];
  run(folder, 'npm', 'install', '--global', '--prefix', prefix, ...QUICKLY, ...source);
  const command = join(prefix, 'bin', 'vitium');
  const vitium = (...words) => run(folder, command, ...words);

  const installed = readdirSync(join(prefix, 'lib/node_modules/vitium/node_modules'));
  assert.equal(
    installed.filter((name) => /esbuild|typescript|planck|valibot/.test(name)),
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
  assert.is(JSON.parse(vitium('simulate', '--runs', '1', '--json')).runs, 1);
  assert.is(vitium('catalog', '--json').trim().split('\n').length, 9);
}

const repository = snapshot();
const CHECKS = {
  async 'the tarball holds only what runs, and works when installed'() {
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
    await worksWhenInstalled(join(folder, filename));
  },

  'an install from a git URL works'() {
    return worksWhenInstalled('--install-links', `git+${pathToFileURL(repository)}`);
  },

  async 'in a fresh clone, npm start installs, builds quietly and plays, and is never stale'() {
    const folder = freshClone(repository);
    const start = (...words) => run(folder, 'npm', 'start', '--', ...words);
    // npm itself names the script, on lines that begin with ">".
    const results = (output) => output.replace(/^> .*/gm, '').trim();
    assert.is(JSON.parse(results(start('--headless', '--json', '--seed', '7'))).seed, '7');
    await plays(['npm', 'start', '--'], 'neo-blessed', folder);
    appendFileSync(join(folder, 'src/cli/main.ts'), "console.log('edited');\n");
    assert.match(start('--version'), 'edited');
  },

  'in a fresh clone, npm test installs and runs'() {
    assert.match(
      run(freshClone(repository), 'npm', 'test', '--', 'architecture'),
      /[1-9]\d* passed, 0 failed\n$/,
    );
  },
};

for (const [name, check] of Object.entries(CHECKS)) {
  await check();
  console.log(`ok   ${name}`);
}
