import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Desk } from '../support/app.ts';
import { startOn } from '../support/replay.ts';

async function facing(boss) {
  const desk = await Desk.playing({ ...startOn(null), boss });
  assert.match(desk.tick(200).text, boss.toUpperCase());
  return desk;
}

test('inspect lists a serpent once, and does not call a hand harmless', async () => {
  const serpent = (await facing('undertow')).press('x').text;
  assert.is(serpent.match(/Undertow \d+\/\d+/g).length, 1);
  const hands = (await facing('vitium')).press('x').text;
  assert.match(hands, /Hand \d+\/\d+.*it kills you in/);
  assert.not.match(hands, 'cannot hurt you');
});

test('the advice on the mouse does not cover a boss fight', async () => {
  assert.not.match((await facing('warden')).press('d').tick(30).text, 'The mouse is better');
});

test.run();
