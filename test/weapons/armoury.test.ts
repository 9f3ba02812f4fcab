// What the types cannot ask of a new weapon.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ITEM_IDS, isPotion, isWeapon } from '../../src/loot/items.ts';
import { DEFAULT_BINDINGS } from '../../src/view/keys.ts';
import { spriteOf } from '../../src/view/things.ts';

const repeatsIn = (list) => list.filter((entry, index) => list.indexOf(entry) !== index);

test('no two items share an id, and no two actions share a key', () => {
  assert.equal(repeatsIn(ITEM_IDS), []);
  assert.equal(repeatsIn(Object.values(DEFAULT_BINDINGS).flat()), []);
});

test('with no colour, a weapon on the ground looks like no other weapon and no potion', () => {
  const items = [...ITEM_IDS.filter(isWeapon), ITEM_IDS.find(isPotion)];
  assert.equal(repeatsIn(items.map((item) => spriteOf({ item, tier: 1 }))), []);
});

test.run();
