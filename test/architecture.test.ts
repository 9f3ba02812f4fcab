import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { transformSync } from 'esbuild';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BACKENDS } from '../src/cli/options.ts';
import { WEAPONS } from '../src/content/weapons/armoury.ts';
import { ZONES } from '../src/content/zones/zones.ts';
import { ENEMIES } from '../src/engine/actors/enemy-definition.ts';
import { EFFECTS } from '../src/engine/effects/effect.ts';
import { MACHINES } from '../src/engine/machines/machine.ts';
import { TILES } from '../src/engine/terrain/tile.ts';
import '../src/content/index.ts';

const ORDER =
  'core physics engine content maps run replay bot editors profile sound ui storage terminal simulator cli'.split(
    ' ',
  );
const RULES = ORDER.slice(0, ORDER.indexOf('bot') + 1);
/** What differs between machines or between two runs. */
const IMPURE =
  /\b(Date|performance|process|setTimeout|setInterval|setImmediate|fetch|Intl|localeCompare|toLocale\w+)\b(?=[.(])|\bnew Date\b|Math\.(random|a?(sin|cos|tan)h?|atan2|pow|exp\w*|log\w*|hypot|cbrt)\b|\S \*\*=? [\w(]|^(let|var) |"node:\w+/gm;
const ALLOWED = ['maps/assets.ts: "node:fs', 'core/digest.ts: "node:crypto'];

const src = new URL('../src/', import.meta.url);
const files = readdirSync(src, { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => {
    const path = file.replaceAll('\\', '/');
    const text = readFileSync(new URL(file, src), 'utf8');
    const imports = [...text.matchAll(/(?:from |import[ (])'(\.[^']+\.ts)'/g)].map(([, target]) =>
      posix.join(posix.dirname(path), target),
    );
    return { path, text, imports };
  });
const folderOf = (path) => path.split('/')[0];
const filesIn = (...folders) => files.filter(({ path }) => folders.includes(folderOf(path)));

test('a folder imports only from itself and the folders before it', () => {
  const faults = files.flatMap(({ path, imports }) => {
    assert.ok(ORDER.includes(folderOf(path)), `${path} is in no known folder`);
    return imports
      .filter((target) => ORDER.indexOf(folderOf(target)) > ORDER.indexOf(folderOf(path)))
      .map((target) => `${path} imports ${target}`);
  });
  assert.equal(faults, []);
});

test('no file imports itself by way of others, even for a type', () => {
  const importsOf = new Map(files.map(({ path, imports }) => [path, imports]));
  const cleared = new Set();
  const visit = (path, way) => {
    assert.not.ok(way.includes(path), [...way.slice(way.indexOf(path)), path].join(' > '));
    if (cleared.has(path)) return;
    for (const target of importsOf.get(path)) visit(target, [...way, path]);
    cleared.add(path);
  };
  for (const { path } of files) visit(path, []);
});

test('the engine names no charm, weapon, enemy, boss, potion, zone or status', () => {
  const ids = [EFFECTS, WEAPONS, ENEMIES, ZONES].flatMap((table) => Object.keys(table));
  // Ids that are plain words too. The engine may use the word, but not the id as a value.
  const words = ['health', 'damage', 'speed', 'shield', 'vanish', 'lastStand', 'away', 'fallen'];
  const mentions = filesIn('physics', 'engine').flatMap(({ path, text }) =>
    ids
      .filter((id) => new RegExp(words.includes(id) ? `'${id}'` : `\\b${id}\\b`, 'i').test(text))
      .map((id) => `${path}: ${id}`),
  );
  assert.ok(ids.length > 40);
  assert.equal(mentions, []);
});

test('no two sources of damage share an id, since a hit names its source by id alone', () => {
  const ids = [EFFECTS, WEAPONS, ENEMIES, TILES, MACHINES].flatMap((table) => Object.keys(table));
  assert.equal(
    ids.filter((id, index) => ids.indexOf(id) !== index),
    [],
  );
});

test('the dependencies are the libraries that the game imports, no more and no fewer', () => {
  const IMPORT =
    /(?:^import |^} |^export )(?:[^';]* from |from )?'([^.][^']*)'|(?:import|require)\('([^.][^']*)'/gm;
  const imported = files
    .flatMap(({ text }) => [...text.matchAll(IMPORT)].map(([, one, other]) => one ?? other))
    .filter((name) => !name.startsWith('node:'))
    .map((name) => /^(@[^/]+\/)?[^/]+/.exec(name)[0]);
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  assert.equal(
    [...new Set([...imported, ...BACKENDS])].sort(),
    Object.keys({ ...dependencies, ...optionalDependencies }).sort(),
  );
});

test('no type name is exported twice, so a search for one finds one thing', () => {
  const names = files.flatMap(({ text }) =>
    [...text.matchAll(/^export (?:type|interface|class) (\w+)/gm)].map(([, name]) => name),
  );
  assert.ok(names.length > 200);
  assert.equal(
    names.filter((name, index) => names.indexOf(name) !== index),
    [],
  );
});

/** The libraries that these files use, themselves or by way of others, and any use of Node's globals. */
function reachOf(paths) {
  const reached = new Set(paths);
  for (const path of reached)
    for (const target of files.find((file) => file.path === path).imports) reached.add(target);
  return files
    .filter(({ path }) => reached.has(path))
    .flatMap(({ path, text }) => {
      const { code } = transformSync(text, { loader: 'ts' });
      const uses = code.match(/"node:\w+|"(neo-)?blessed"|\b(Buffer|process)\.\w+/g) ?? [];
      return [...new Set(uses)].map((use) => `${path}: ${use}`);
    })
    .sort();
}

test('by no chain of imports does the ui reach more of Node than the rules do', () => {
  assert.equal(reachOf(filesIn('ui').map(({ path }) => path)), ALLOWED.toSorted());
});

test("a seat reaches the process and files only to load blessed, and the rules' own", () => {
  const others = reachOf(['terminal/seat.ts', 'terminal/loop.ts']).filter(
    (use) => !ALLOWED.includes(use),
  );
  assert.equal(
    others,
    ['"node:fs', '"node:module', '"node:stream', 'process.env'].map(
      (use) => `terminal/display.ts: ${use}`,
    ),
  );
});

test('the rules use no clock, file, Math.random, trigonometry, power or module-level variable', () => {
  const uses = filesIn(...RULES).flatMap(({ path, text }) => {
    // Compiling takes out the comments, which may well speak of such things.
    const { code } = transformSync(text, { loader: 'ts' });
    return (code.match(IMPURE) ?? []).map((use) => `${path}: ${use}`);
  });
  assert.equal(uses.sort(), ALLOWED.toSorted());
});

test('the engine knows nothing of how Vitium fights', () => {
  const mentions = filesIn('physics', 'engine').filter(({ text }) =>
    /\b(cards?|silenced?|toll|intent)\b/i.test(text),
  );
  assert.equal(
    mentions.map(({ path }) => path),
    [],
  );
});

test.run();
