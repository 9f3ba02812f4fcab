import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { charmsOf } from '../../src/content/charms/charms.ts';
import { Desk } from '../support/app.ts';
import { startOn } from '../support/replay.ts';

test('a run that begins deep down is offered gear fit for the depth', async () => {
  const desk = await Desk.playing({ ...startOn(null, '1'), depth: 7 });
  assert.match(desk.text, 'Practice at depth 7');
  const [player] = desk.press('\r').world.heroes;
  assert.equal([player.slots.map(({ tier }) => tier), charmsOf(player).length], [[3, 3, 3], 12]);
  await desk.leave();
});

test('a barrel is explained the first time that one is seen, and not in a later run', async () => {
  const start = startOn('@.....O.!\n#########');
  const seesHint = async (desk) => {
    const screens = Array.from({ length: 20 }, () => desk.tick(30).text);
    await desk.leave();
    return screens.some((text) => text.includes('Powder barrel: '));
  };
  const first = await Desk.playing(start);
  assert.ok(await seesHint(first));
  assert.not.ok(await seesHint(await Desk.playing(start, first.root)));
});

test.run();
