// What the types cannot ask of a new weapon.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ITEM_IDS, isPotion, isWeapon } from '../../src/content/loot/items.ts';
import { DEFAULT_BINDINGS } from '../../src/profile/bindings.ts';
import { spriteOf } from '../../src/ui/scene/things.ts';

const repeatsIn = (list) => list.filter((entry, index) => list.indexOf(entry) !== index);

test('no two items share an id, and no two actions share a key', () => {
  assert.equal(repeatsIn(ITEM_IDS), []);
  assert.equal(repeatsIn(Object.values(DEFAULT_BINDINGS).flat()), []);
});

test('with no colour, each weapon and potion on the ground looks like no other', () => {
  const items = [...ITEM_IDS.filter(isWeapon), ...ITEM_IDS.filter(isPotion)];
  assert.equal(repeatsIn(items.map((item) => spriteOf({ item, tier: 1 }))), []);
});

test.run();
