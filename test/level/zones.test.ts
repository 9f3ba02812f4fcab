import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ENEMY_IDS } from '../../src/content/enemies/bestiary.ts';
import { ZONES } from '../../src/content/zones/zones.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { createWorldAt } from '../../src/run/floors.ts';
import { templatesOf } from '../../src/run/generation/templates.ts';
import { onwardFrom } from '../../src/run/route.ts';

const rosterOf = ({ roster }) => roster.map(({ type }) => type);
const enemiesOf = (zone) => [...new Set(ZONES[zone].floors.flatMap(rosterOf))];
const zoneIds = Object.keys(ZONES).sort();

test('each guardian leads to two zones, the default first', () => {
  const after = (zone, depth) =>
    onwardFrom('1', { zone, depth, stage: 'arena' }).map(({ zone }) => zone);
  assert.equal(after('catacombs', 3), ['grottoes', 'cistern']);
  assert.equal(after('grottoes', 6), ['furnace', 'rime']);
  assert.equal(after('cistern', 6), ['furnace', 'rime']);
  assert.equal(after('rime', 9), []);
});

test('every ordinary enemy that is not spawned otherwise is on a roster, and each zone has four of its own', () => {
  const met = zoneIds.flatMap(enemiesOf);
  assert.equal(
    ENEMY_IDS.filter((id) => ENEMIES[id].action && !met.includes(id)),
    ['rival', 'slimelet'],
  );
  for (const zone of zoneIds) {
    const own = enemiesOf(zone).filter((id) => met.indexOf(id) === met.lastIndexOf(id));
    assert.ok(own.length >= 4, `${zone} has only ${own}`);
  }
});

test('every floor but the first has groups, all from its own roster', () => {
  const [first, ...others] = zoneIds.flatMap((zone) => ZONES[zone].floors);
  assert.is(first.groups, undefined);
  for (const floor of others) {
    assert.ok(floor.groups.length >= 2);
    for (const type of floor.groups.flat()) assert.ok(rosterOf(floor).includes(type), type);
  }
});

test('the Cistern and the Rime each have 20 rooms, and their own terrain', () => {
  for (const [zone, depth, marks] of [
    ['cistern', 4, '}5'],
    ['rime', 7, '()<'],
  ]) {
    assert.ok(templatesOf(zone).length >= 20, zone);
    const drawn = ['1', '2', '3'].flatMap(
      (seed) => createWorldAt(seed, { zone, depth, stage: 'floor' }).level.marks,
    );
    for (const mark of marks) assert.ok(drawn.includes(mark), `${zone} ${mark}`);
  }
});

test.run();
