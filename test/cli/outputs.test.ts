// --record and --cast never cost a file, and hold all that was played however the command ends.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BIN, environment, vitium } from '../support/cli.ts';
import { tileLayer, tmx } from '../support/editors.ts';
import { fileOf, filesIn, read, scratch } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';
import { YARD } from '../support/replay.ts';
import { SCREEN } from '../support/screens.ts';

const IN_YARD = ['--map', fileOf('yard.txt', YARD)];
const PRECIOUS = 'seed precious\nwait 3\n';

for (const [flag, written] of [
  ['--record', /^# A Vitium recording/],
  ['--cast', /^\{"version":2/],
]) {
  test(`${flag} replaces a file only with --overwrite, and a link stays a link`, async () => {
    const file = fileOf('run.txt', PRECIOUS);
    const link = join(scratch(), 'link.txt');
    symlinkSync(file, link);
    const args = ['--headless', ...IN_YARD, '--ticks', '2', flag, link];
    const { status, err } = await vitium(args);
    assert.equal([status, read(file)], [2, PRECIOUS]);
    assert.match(err, 'link.txt: it exists already; add --overwrite');
    assert.is((await vitium([...args, '--overwrite'])).status, 0);
    assert.match(read(file), written);
  });
}

test('the file on standard input is never an output, even with --overwrite', () => {
  const file = fileOf('a.txt', PRECIOUS);
  const line = '"$0" "$1" --headless - --record "$2" --overwrite < "$2" 2>&1; echo $?';
  const said = execFileSync('sh', ['-c', line, process.execPath, BIN, file], { encoding: 'utf8' });
  assert.match(said, /already uses that file.*\n2\n$/);
  assert.is(read(file), PRECIOUS);
});

test('no file that a map is read from is an output, however the map was named', async () => {
  const home = scratch();
  const project = JSON.parse(read('maps/starter-ldtk.ldtk'));
  const outside = { identifier: 'A', externalRelPath: 'a.ldtkl' };
  const start = '<objectgroup><object template="start.tx" x="5" y="5"/></objectgroup>';
  const files = {
    'a.tmx': tmx(3, 2, `<tileset source="set.tsx"/>${tileLayer('Ground', ['...', '111'])}${start}`),
    'set.tsx': '<tileset name="s"/>',
    'start.tx': '<template><object name="start"/></template>',
    'a.ldtk': JSON.stringify({ ...project, levels: [outside] }),
    'a.ldtkl': JSON.stringify(project.levels[0]),
    'run.txt': 'seed 1\nmap a.tmx\nwait 3\n',
  };
  for (const [name, text] of Object.entries(files)) fileOf(name, text, home);
  for (const line of [
    '--map a.tmx --record set.tsx',
    '--map a.tmx --cast start.tx',
    '--map a.ldtk --record a.ldtkl',
    'run.txt --record set.tsx',
    '--race run.txt --record a.tmx',
  ]) {
    const words = line.split(' ');
    const { status, err } = await vitium(['--headless', '--overwrite', ...words], { home });
    assert.equal([status, read(join(home, words.at(-1)))], [2, files[words.at(-1)]], line);
    assert.match(err, 'already uses that file');
  }
  // Without --overwrite, so that a fault here cannot cost the game its map.
  const shipped = join(process.cwd(), 'maps/crypt.txt');
  const { err } = await vitium(['--headless', '--map', 'crypt', '--record', shipped]);
  assert.match(err, 'already uses that file');
});

test('a device needs no --overwrite', async () => {
  const { status } = await vitium(['--headless', ...IN_YARD, '--record', '/dev/null']);
  assert.is(status, 0);
});

test('a command that is refused, or plays nothing, leaves no empty file to be in the way', async () => {
  const cwd = scratch();
  const twice = await vitium(['--headless', '--record', 'x', '--cast', './x'], { cwd });
  await inTerminal(['--record', join(cwd, 'y')], {}, async (game) => {
    await game.waitFor(SCREEN.title);
    await game.quit();
  });
  assert.equal([twice.status, filesIn(cwd)], [2, []]);
});

const ENDINGS = {
  'a closed pipe': [(child) => child.stdout.destroy(), [0, null]],
  'Ctrl-C': [(child) => child.kill('SIGINT'), [null, 'SIGINT']],
  SIGTERM: [(child) => child.kill('SIGTERM'), [null, 'SIGTERM']],
  SIGUSR2: [(child) => child.kill('SIGUSR2'), [null, 'SIGUSR2']],
};
for (const [name, [end, exit]] of Object.entries(ENDINGS)) {
  test(`after ${name}, the recording holds all that was played`, async () => {
    const file = join(scratch(), 'run.txt');
    // Its events fill the pipe, so it cannot end by itself.
    const script = fileOf('s.txt', 'light 5000000\n');
    const args = [BIN, '--headless', script, ...IN_YARD, '--events', '--record', file];
    const child = spawn(process.execPath, args, { env: environment(scratch()) });
    await once(child.stdout, 'readable');
    const lastSeen = Number([...`${child.stdout.read()}`.matchAll(/"tick":(\d+),/g)].at(-1)[1]);
    end(child);
    assert.equal(await once(child, 'exit'), exit);
    const { status, json } = await vitium(['--headless', '--json', file]);
    assert.is(status, 0);
    assert.ok(lastSeen > 0 && json[0].tick >= lastSeen, `${json[0].tick} ticks, of ${lastSeen}`);
  });
}

test.run();
