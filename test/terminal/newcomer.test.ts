// What the screen tells a player who has read nothing.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ITEM_IDS } from '../../src/content/loot/items.ts';
import { ZONES } from '../../src/content/zones/zones.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { placeHero } from '../../src/engine/actors/hero-turn.ts';
import { EFFECTS } from '../../src/engine/effects/effect.ts';
import { onwardFrom } from '../../src/run/route.ts';
import { Canvas } from '../../src/ui/canvas.ts';
import { spriteOf } from '../../src/ui/scene/things.ts';
import { describeFor, schoolProgress } from '../../src/ui/screens/panels/goods.ts';
import { messageFor } from '../../src/ui/text/messages.ts';
import { describeLocation } from '../../src/ui/text/route.ts';
import { figuresFor } from '../../src/ui/text/weapons.ts';
import { Desk } from '../support/app.ts';
import { startOn } from '../support/replay.ts';
import { scene } from '../support/scene.ts';

test('a tap toward spikes is turned down, and the screen says why', async () => {
  const desk = await Desk.playing(startOn('......\n.@^^..\n######'), undefined, { pace: 'turn' });
  const { text } = desk.press('d').tick(40).press('d').tick(3);
  assert.is(desk.world.heroes[0].hp, 100);
  assert.match(text, 'That step would hurt. Space jumps');
  await desk.leave();
});

test('an exit names its reward and its omen', async () => {
  const desk = await Desk.playing(startOn(null, '919437'));
  const { world } = desk;
  world.enemies.splice(8);
  placeHero(world, world.heroes[0], world.level.exits[1]);
  const { text } = desk.tick(30);
  for (const words of ['To: Ring', 'Reward: 25 gold', 'Omen: Dark']) assert.match(text, words);
  assert.match(text, 'E go on');
  await desk.leave();
});

test("the two exits' signs never cover each other", async () => {
  const desk = (await Desk.playing(startOn(null, '1'))).command('goto 2');
  const { world } = desk;
  for (const exit of [...world.level.exits, world.level.exits[0]]) {
    placeHero(world, world.heroes[0], exit);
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

/** The screen's words, as if its panels had no frames and no line breaks. */
const wordsOn = ({ text }) => text.replace(/^.*?│|│.*$/gm, ' ').replace(/\s+/g, ' ');

test('inspecting an exit gives all that is said of it, its guardian included', async () => {
  const desk = (await Desk.playing(startOn(null, '1'))).command('goto 2');
  const { world } = desk;
  world.onward[1] = { ...world.onward[1], zone: 'cistern', omen: 'dark' };
  Object.assign(world, { enemies: [], props: [], loot: [] });
  placeHero(world, world.heroes[0], world.level.exits[1]);
  assert.match(desk.tick(30).text, 'E go on');
  const words = wordsOn(desk.press('x'));
  for (const { description } of [ZONES.cistern, ENEMIES.sexton, EFFECTS.dark])
    assert.match(words, description);
  assert.match(words, 'There is no way back.');
  await desk.leave();
});

test('a route too long for the map loses whole zones from its start', async () => {
  const desk = (await Desk.playing(startOn(null, '1'))).command('goto 8').press('m');
  assert.match(desk.text, /^ Map of \w+ 8 {2}\.\.\. > Furnace: ring, shaft$/m);
  await desk.leave();
});

test('a charm on sale names the bonus that it would bring, and nothing counts past a bonus', () => {
  const { player, run } = scene();
  const offered = () => describeFor(player, { item: 'wildfire', tier: 1 });
  run('give tinder');
  assert.not.match(offered(), 'Brings');
  run('give ember');
  assert.match(offered(), 'Brings Salamander: ');
  assert.is(schoolProgress(player, 'wildfire')[0][0], ' fire 3/3');
  run('give steam');
  assert.not.match(offered(), 'Brings');
  assert.is(schoolProgress(player, 'wildfire')[0][0], ' fire');
});

test('the ending says how to deal with the killer', async () => {
  const desk = (await Desk.playing()).command('hp 1', 'spawn skeleton 2').tick(400);
  assert.match(
    wordsOn(desk),
    `Killed by the skeleton at depth 1. Skeleton: ${ENEMIES.skeleton.description}`,
  );
  await desk.leave();
});

test('attacks that are tapped on through a death leave the ending to be read', async () => {
  const desk = (await Desk.playing()).command('hp 0');
  for (let taps = 0; taps < 15; taps++) desk.press('j').tick(25);
  assert.match(desk.text, 'You died');
  assert.not.match(desk.text, 'What next?');
  assert.match(desk.tick(70).press('j').text, 'What next?');
  await desk.leave();
});

test("an altar's hint comes at its door, and not once its guards are dead", async () => {
  const isToldAt = async (placeOf, isGuarded) => {
    const desk = await Desk.playing({ ...startOn(null), depth: 1 });
    const { world } = desk;
    const fight = world.encounters.find(({ altar }) => altar === 0);
    const { x, y } = placeOf(world, fight);
    Object.assign(world.heroes[0], { x: x * 1000 + 500, y: y * 1000 + 450 });
    world.enemies = world.enemies.filter(({ id }) => isGuarded && fight.members.includes(id));
    const isTold = Array.from({ length: 12 }).some(() =>
      desk.tick(120).text.includes('An altar is near'),
    );
    await desk.leave();
    return isTold;
  };
  assert.ok(await isToldAt((_, { doors }) => doors[0], true));
  assert.not(await isToldAt(({ altars }) => altars[0], false));
});

test('a status on the player is put in words about them, and a blocked hit is named', () => {
  const said = (lines) =>
    scene()
      .run(lines)
      .flatMap((event) => messageFor(event)?.[0] ?? []);
  assert.ok(
    said('element fire 0; wait 9').includes('Burning! Dash, or get into water, to put it out.'),
  );
  assert.ok(
    said('give shield; shield; spawn skeleton 2; wait 120').includes(
      'The skeleton does you no harm.',
    ),
  );
});

test("the map shows an altar's guards once it is seen", async () => {
  const desk = await Desk.playing(startOn(null, '1'), undefined, { pace: 'turn' });
  desk.canvas = new Canvas(200, 60);
  const { world } = desk;
  const foesShownFrom = (cell) => {
    placeHero(world, world.heroes[0], cell);
    const rows = desk.press('.').tick(12).press('m').text.split('\n');
    desk.press('m');
    return rows.slice(1, -1).join('').match(/x/g)?.length ?? 0;
  };
  const [{ doors, members }] = world.encounters;
  assert.is(foesShownFrom(world.level.spawn), 0);
  assert.is(foesShownFrom(doors[0]), members.length);
  await desk.leave();
});

test("the HUD names a weapon's affix, and the shop leaves out what is about to wear off", async () => {
  const desk = (await Desk.playing()).command(
    'affix sword feverish',
    'give damage 2',
    'drink damage',
  );
  const [player] = desk.tick().world.heroes;
  assert.match(desk.text, 'J Feverish Sword I');
  assert.is(figuresFor(player, player.slots[0]).damage, 8);
  await desk.leave();
});

test.run();
