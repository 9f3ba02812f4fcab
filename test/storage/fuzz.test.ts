// Sound files, damaged at random. Each reader must accept them or give one clear error.
import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { InputError } from '../../src/core/input-error.ts';
import { between, pick, stream } from '../../src/core/random.ts';
import { loadMap } from '../../src/maps/load-map.ts';
import { parseSettings } from '../../src/profile/settings.ts';
import { readLabel } from '../../src/replay/label.ts';
import { parseScript } from '../../src/replay/parse.ts';
import { Run } from '../../src/replay/run.ts';
import { parseSave } from '../../src/storage/save-format.ts';
import { frameOf } from '../../src/ui/frame.ts';

const ROUNDS = Number(process.env.VITIUM_FUZZ_ROUNDS ?? 600);
const SCRAPS = [
  ...'"\\{}[],:#+-.@0 \t\n\r\0\x1bé\ud800😀',
  ...['__proto__', 'constructor', '1e999', '-1', '99999999999', 'null', 'true', '[]', '{}', '""'],
];
const VALUES = [
  null,
  true,
  -1,
  0,
  0.5,
  1e9,
  1e300,
  '',
  '__proto__',
  'x',
  [],
  {},
  [null],
  [[]],
  { x: 1 },
];

const MAP = JSON.stringify({
  name: 'Cell',
  legend: { '#': { type: 'WALL' }, H: { type: 'ladder' }, '^': { type: 'HAZARD', damage: 5 } },
  layers: { terrain: ['#  H  #', '#  H  #', '####^##'], entities: ['', ' P  e '] },
  entityLegend: { P: { type: 'PLAYER' }, e: { type: 'ENEMY', enemyType: 'slime' } },
  spawns: {
    player: { x: 1, y: 1 },
    enemies: [{ type: 'bat', x: 5, y: 2 }],
    loot: [{ x: 2, y: 1 }],
  },
  transitions: [{ x: 5, y: 1, width: 1, height: 2 }],
});

const fixture = (name) => readFileSync(`test/fixtures/formats/${name}`, 'utf8');

function scratched(random, sound) {
  let text = sound;
  for (let edits = between(random, 1, 3); edits > 0; edits--) {
    const at = random(text.length + 1);
    const cut = pick(random, [0, 1, 1, 5, 40, text.length]);
    text = text.slice(0, at) + pick(random, [...SCRAPS, '', '']) + text.slice(at + cut);
  }
  return text;
}

/** Still JSON, but with another value somewhere. */
function retyped(random, sound) {
  let count = 0;
  const value = JSON.parse(sound, (_, item) => ++count && item);
  let left = random(count);
  return JSON.stringify(value, (_, item) => (left-- === 0 ? pick(random, VALUES) : item));
}

function fuzz(name, sound, read, ways) {
  test(`fuzzing ${name} finds only clear errors`, () => {
    const random = stream(name, 'fuzz');
    let refused = 0;
    read(sound);
    for (let round = 0; round < ROUNDS; round++) {
      const text = pick(random, ways)(random, sound);
      try {
        read(text);
      } catch (error) {
        const isClear = error instanceof InputError && /^.{10,400}$/s.test(error.message);
        assert.ok(isClear, `${error.stack}\non ${JSON.stringify(text)}`);
        refused++;
      }
    }
    assert.ok(refused > 0);
  });
}

/** A map that loads must also play and draw. */
const playMap = (file) => (text) => {
  const run = Run.begin({ seed: '1', depth: 1, ...loadMap({ file, text }) }, false);
  for (let tick = 0; tick < 5; tick++) run.play(2);
  frameOf(run.world);
};

const script = fixture('runs/run.txt').replace('rules 1\n', '');
fuzz('scripts', script, (text) => [readLabel(text), parseScript('s', text)], [scratched]);
fuzz('JSON maps', MAP, playMap('map.json'), [scratched, retyped]);
fuzz('text maps', '#  H $ b#\n#@ H=!s>#\n####^~###\n', playMap('map.txt'), [scratched]);
fuzz('settings', fixture('settings.json'), parseSettings, [scratched, retyped]);

const { world } = parseSave(fixture('saves/run.json'));
const loadUnchanged = (text) => assert.equal(parseSave(text).world, world);
fuzz('saves', fixture('saves/run.json'), loadUnchanged, [scratched, retyped]);

test.run();
