// What the command does before the game is loaded, and on the Nodes that are not this one.
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BIN, environment, vitium } from '../support/cli.ts';
import { fileOf, read, scratch } from '../support/home.ts';

function node(...words) {
  const options = { env: environment(scratch()), encoding: 'utf8' };
  const { status, stderr } = spawnSync(process.execPath, words, options);
  return [status, stderr];
}

const posingAs = (version) =>
  `--require=${fileOf('pose.cjs', `Object.defineProperty(process.versions, 'node', { value: '${version}' });`)}`;

test('on a Node that is too old, the game and its build name the one needed', () => {
  for (const version of ['18.19.0', '20.18.3', '21.7.3', '22.11.0']) {
    const refusal = `vitium: it needs Node 20.19, or 22.12 or later, and this is Node ${version}.\n`;
    for (const program of [BIN, 'bin/build.js'])
      assert.equal(node(posingAs(version), program, '--version'), [2, refusal]);
  }
  for (const version of ['20.19.0', '22.12.0', '23.0.0', '100.0.0'])
    assert.equal(node(posingAs(version), BIN, '--version'), [0, '']);
});

test('simulate requires no ES module, which some Nodes would warn of', async () => {
  const env = { NODE_OPTIONS: '--no-experimental-require-module' };
  const words = ['simulate', '--runs', '1', '--skill', 'novice', '--style', 'tank'];
  const { status, err } = await vitium(words, { env });
  assert.equal([status, err], [0, '']);
});

test('a copy that was never built says how to build it', () => {
  const copy = scratch();
  const start = (...parts) => {
    for (const part of parts) cpSync(part, join(copy, part), { recursive: true });
    return node(join(copy, 'bin/vitium.js'));
  };
  const { files } = JSON.parse(read('package.json'));
  const packed = start('package.json', ...files.filter((file) => file.startsWith('bin/')));
  const cloned = start('bin');
  assert.equal([packed[0], cloned[0]], [2, 2]);
  const install = /there run: (.*)\n$/.exec(packed[1])[1];
  assert.match(read('README.md'), `\n${install}\n`);
  assert.match(cloned[1], `To build it, run: node "${join(copy, 'bin/build.js')}"\n`);
});

test("the README's commands hold nothing that shells read differently", () => {
  const commands = read('README.md').match(/(?<=^|`)(npm|node|vitium) [^`\n]*/gm);
  assert.ok(commands.length > 10);
  assert.equal(
    commands.filter((command) => /[*#&|'$]| --( |$)/.test(command)),
    [],
  );
});

test.run();
