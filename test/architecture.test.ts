import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { transformSync } from 'esbuild';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

/** Folders of one layer may import each other. */
const LAYERS = 'core|physics|engine content maps run|replay|bot|storage ui terminal|cli'
  .split('|')
  .map((layer) => layer.split(' '));
const ORDER = LAYERS.flat();
const RULES = ORDER.slice(0, ORDER.indexOf('bot') + 1);
const layerOf = (path) => LAYERS.findIndex((layer) => layer.includes(folderOf(path)));

/** What differs between machines or between two runs. */
const IMPURE =
  /\b(Date|performance|process|setTimeout|setInterval|setImmediate|fetch|Intl|localeCompare|toLocale\w+)\b(?=[.(])|\bnew Date\b|Math\.(random|a?(sin|cos|tan)h?|atan2|pow|exp\w*|log\w*|hypot|cbrt)\b| \*\*=? |^(let|var) |"node:\w+/gm;
const ALLOWED = ['maps/assets.ts: "node:fs', 'core/digest.ts: "node:crypto'];

const src = new URL('../src/', import.meta.url);
const files = readdirSync(src, { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => ({
    path: file.replaceAll('\\', '/'),
    text: readFileSync(new URL(file, src), 'utf8'),
  }));
const folderOf = (path) => path.split('/')[0];

test('a folder imports only from itself and the folders before it', () => {
  const faults = files.flatMap(({ path, text }) => {
    assert.ok(ORDER.includes(folderOf(path)), `${path} is in no known folder`);
    return [...text.matchAll(/(?:from |import[ (])'(\.[^']+\.ts)'/g)]
      .map(([, target]) => posix.join(posix.dirname(path), target))
      .filter((target) => layerOf(target) > layerOf(path))
      .map((target) => `${path} imports ${target}`);
  });
  assert.equal(faults, []);
});

test('the rules use no clock, file, Math.random, trigonometry, power or module-level variable', () => {
  const uses = files
    .filter(({ path }) => RULES.includes(folderOf(path)))
    .flatMap(({ path, text }) => {
      // Compiling takes out the comments, which may well speak of such things.
      const { code } = transformSync(text, { loader: 'ts' });
      return (code.match(IMPURE) ?? []).map((use) => `${path}: ${use}`);
    });
  assert.equal(uses.sort(), ALLOWED.toSorted());
});

test.run();
