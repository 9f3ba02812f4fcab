import { readdirSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { digest } from '../../src/core/digest.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { SAVE_FORMAT } from '../../src/storage/migrations/migrate.ts';
import { formatSave, parseSave } from '../../src/storage/save-format.ts';
import { checkShape, checkWorld } from '../../src/storage/world-check.ts';
import { WORLD_SHAPE } from '../../src/storage/world-shape.ts';
import { read } from '../support/home.ts';

const SAVES = readdirSync('test/fixtures', { recursive: true, encoding: 'utf8' })
  .filter((file) => /saves[\\/].*\.json$/.test(file))
  .map((file) => `test/fixtures/${file}`);
const saveOf = (part) => parseSave(read(SAVES.find((file) => file.includes(part))));

/** Each field's path and type. What may vary with the content, such as an id, is only `custom`. */
function fieldsOf(schema, path) {
  const { type, entries, item, wrapped, options, rest, value } = schema;
  if (entries)
    return Object.entries(entries).flatMap(([key, inner]) => fieldsOf(inner, `${path}.${key}`));
  const inner = type === 'variant' ? options : [item ?? wrapped ?? rest ?? value ?? []].flat();
  return [`${path} ${type}`, ...inner.flatMap((one) => fieldsOf(one, path))];
}

const keysIn = (state, path) =>
  state && typeof state === 'object'
    ? Object.entries(state).flatMap(([key, field]) => [
        `${path}.${key}`,
        ...keysIn(field, `${path}.${key}`),
      ])
    : [];

/** A released format keeps its line for good. To change the shape after that, add a migration and a line. */
const SHAPE_OF_FORMAT = { 3: 'f75f1629c83ff203' };

test('the shape of a save changes only with its format', () => {
  const states = Object.entries(ENEMIES).flatMap(([id, { state }]) => keysIn(state, id));
  const fields = [...fieldsOf(WORLD_SHAPE, 'world'), ...states].sort();
  assert.ok(fields.includes('world.enemies.pursuit.walker.coyote number'));
  assert.is(digest(fields), SHAPE_OF_FORMAT[SAVE_FORMAT]);
});

test('each save of each release comes out in that shape', () => {
  assert.ok(SAVES.length >= 19);
  for (const file of SAVES) checkShape(parseSave(read(file)).world);
});

test("a save of today's format is checked too, and refused by the name of its first fault", () => {
  const faults = [
    [({ heroes }) => delete heroes[0].coyote, 'heroes.0.coyote: is missing'],
    [({ heroes }) => Object.assign(heroes[0], { hp: Number.NaN }), 'heroes.0.hp: expected number'],
    [({ enemies }) => Object.assign(enemies[0], { type: 'gone' }), '"gone" is not in this game'],
    [({ enemies }) => delete enemies[0].state.mind.phase, 'state.mind.phase: is missing'],
  ];
  for (const [spoil, message] of faults) {
    const save = saveOf('vitium');
    spoil(save.world);
    assert.throws(
      () => parseSave(formatSave(save)),
      (error) => error.message.includes(message),
      message,
    );
  }
});

test('a world of the right shape that cannot be played on is refused', () => {
  const { world } = saveOf('vitium');
  world.encounters = [];
  assert.throws(() => checkWorld(world), /cannot be played on/);
});

test.run();
