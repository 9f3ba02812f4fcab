import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { LIMITS } from '../../src/core/limits.ts';
import { vitium } from '../support/cli.ts';
import { fileOf, scratch } from '../support/home.ts';

const cwd = scratch();
const map = (more) =>
  JSON.stringify({ legend: { '#': { type: 'WALL' } }, layers: { terrain: ['  ', '##'] }, ...more });
const FILES = {
  'broken.json': '{\n  "name": "x",,\n}',
  'tile.json': map({ legend: { '#': { type: 'WAL' } } }),
  'spawn.json': map({ spawns: { player: { x: 9, y: 1 } } }),
  'word.txt': 'wait\nrigth 3\n',
  'lost.txt': 'map gone.json\n',
  'good.txt': 'wait\n',
  'wide.txt': '#'.repeat(LIMITS.mapSide + 1),
  'huge.txt': '',
};
for (const [name, text] of Object.entries(FILES)) fileOf(name, text, cwd);
truncateSync(join(cwd, 'huge.txt'), LIMITS.scriptBytes + 1);

const CASES = [
  ['--headless gone.txt', 2, 'gone.txt: no such file or directory'],
  ['--headless lost.txt', 2, 'lost.txt: map gone.json: no such file'],
  ['--map broken.json', 2, 'broken.json: not valid JSON: line 2, column 15'],
  ['--headless --map tile.json', 2, /tile.json: legend."#".type: .*"wal"/i],
  ['check spawn.json', 1, 'spawn.json: spawns.player: (9, 1) is off the map'],
  ['check . spawn.json', 2, /\.: it is a directory; .* use --campaign\n.*off the map/],
  ['--headless word.txt', 2, 'word.txt:2: unknown word "rigth"; did you mean "right"?'],
  ['--speed 3', 2, /--speed.*from 0.25 to 2/],
  ['--headless --ticks 1e3', 2, /--ticks.*whole number/],
  ['--sede 1', 2, /unknown option.*--seed/],
  [`--seed ${'x'.repeat(65)}`, 2, 'limit of 64 characters'],
  ['--seed 1 catalog', 2, '--seed must come after "catalog"'],
  ['catalog --find swrod', 2, /--find: .*did you mean "sword"/],
  ['--json', 2, '--json needs --headless'],
  ['--seed 1', 2, /needs a terminal.*--headless/],
  ['--headless --record gone/run.txt', 2, 'gone/run.txt: no such file'],
  ['--headless good.txt --record ./good.txt', 2, 'already uses that file'],
  ['--headless huge.txt', 2, 'huge.txt: larger than the limit of 32 MB'],
  ['--headless --map huge.txt', 2, 'huge.txt: larger than the limit of 8 MB'],
  ['check wide.txt', 2, 'the limit is 1024 tiles a side'],
];

for (const [command, status, message] of CASES) {
  test(`vitium ${command}`, async () => {
    const result = await vitium(command.split(' '), { cwd });
    assert.match(result.err, message);
    assert.match(result.err, /^(vitium: .*\n){1,2}$/);
    assert.equal([result.status, result.out], [status, '']);
    assert.is(readFileSync(join(cwd, 'good.txt'), 'utf8'), FILES['good.txt']);
  });
}

test.run();
