import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { POTION_IDS } from '../../src/content/loot/potions.ts';
import { KEPT_SLOTS } from '../../src/content/weapons/armoury.ts';
import { Canvas } from '../../src/ui/canvas.ts';
import { View } from '../../src/ui/view.ts';
import { prepared } from '../support/play.ts';

function hotbarOf(lines, width = 80) {
  const canvas = new Canvas(width, 24);
  new View().draw(canvas, prepared(lines).world);
  return canvas.toText().split('\n').at(-2);
}

test('the hotbar names the weapon in hand, with its tier and live damage', () => {
  const slot = (lines) => hotbarOf(lines).match(/\[(\w+ I.*?)\]/)[1];
  assert.is(slot('wait'), 'Sword I 10 dmg');
  assert.is(slot('give bow 2; weapon bow; upgrade bow; give strength'), 'Bow II+ 22 dmg');
  assert.is(slot('give dagger 3; weapon dagger; light'), 'Dagger III x4 36 dmg');
});

test('a full kit keeps every potion in view, even on the smallest screen', () => {
  const kit = [
    ...KEPT_SLOTS.map((weapon) => `give ${weapon} 3; upgrade ${weapon}`),
    ...POTION_IDS.map((potion) => `give ${potion}`),
    'give dagger 2 10',
  ].join(';');
  for (const width of [80, 60])
    assert.match(hotbarOf(kit, width), /\[\/3\+ 36\].* 5!\+1 6!\*1 7!>1 8!~1 9!#1$/);
});

test.run();
