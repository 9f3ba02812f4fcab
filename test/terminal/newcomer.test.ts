// What the screen tells a player who has read nothing.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ITEM_IDS } from '../../src/content/loot/items.ts';
import { ZONES } from '../../src/content/zones/zones.ts';
import { placePlayer } from '../../src/engine/actors/player-turn.ts';
import { onwardFrom } from '../../src/run/route.ts';
import { spriteOf } from '../../src/ui/scene/things.ts';
import { describeLocation } from '../../src/ui/text/route.ts';
import { Desk } from '../support/app.ts';
import { startOn } from '../support/replay.ts';

test('a tap toward spikes is turned down, and the screen says why', async () => {
  const desk = await Desk.playing(startOn('......\n.@^^..\n######'), undefined, { pace: 'turn' });
  const { text } = desk.press('d').tick(40).press('d').tick(3);
  assert.is(desk.world.player.hp, 100);
  assert.match(text, 'That step would hurt. Space jumps');
  await desk.leave();
});

test('an exit names its reward and its omen, and what those left alive will cost', async () => {
  const desk = await Desk.playing(startOn(null, '919437'));
  const { world } = desk;
  world.enemies.splice(8);
  placePlayer(world, world.level.exits[1]);
  const { text } = desk.tick(30);
  for (const words of ['To: Ring', 'Reward: 25 gold', 'Omen: Dark']) assert.match(text, words);
  assert.match(text, 'E go on (3 left alive will haunt you: blows hurt +18%)');
  await desk.leave();
});

test("the two exits' signs never cover each other", async () => {
  const desk = (await Desk.playing(startOn(null, '1'))).command('goto 2');
  const { world } = desk;
  for (const exit of [...world.level.exits, world.level.exits[0]]) {
    placePlayer(world, exit);
    desk.tick(30);
  }
  for (const words of ['To: Shop, the Warden', 'To: Shop, the Sexton', 'E go on'])
    assert.match(desk.text, words);
  await desk.leave();
});

test('an exit to another zone says what that zone is like', () => {
  const [cistern] = onwardFrom('1', { depth: 3, zone: 'catacombs', stage: 'arena' }).slice(1);
  assert.match(describeLocation('catacombs', cistern), /^Flooded vaults/);
  assert.not.match(describeLocation('cistern', cistern), 'Flooded vaults');
});

test("no zone's rock or torch looks like something to take", () => {
  const taken = ['[]', ...ITEM_IDS.map((item) => spriteOf({ item, tier: 1 }))];
  const drawn = Object.values(ZONES).flatMap(({ look }) =>
    [look.tiles.wall, look.tiles.torch].flatMap((tile) => tile?.small ?? []),
  );
  assert.ok(taken.includes('<>') && drawn.length >= 7);
  assert.equal(
    drawn.filter((sprite) => taken.includes(sprite)),
    [],
  );
});

test.run();
