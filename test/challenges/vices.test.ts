import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { eliteTraitOf } from '../../src/content/enemies/elite.ts';
import { VICE_IDS } from '../../src/content/vices/vices.ts';
import { dealDamage, previewBlow } from '../../src/engine/combat/damage.ts';
import { hitFrom } from '../../src/engine/combat/hit.ts';
import { addEffect, effectsOfKind } from '../../src/engine/effects/holding.ts';
import { resolveTriggers } from '../../src/engine/effects/triggers.ts';
import { createWorld, takeExit } from '../../src/run/floors.ts';
import { gaps, ticksOf } from '../support/play.ts';
import { scene, statusesOf } from '../support/scene.ts';

/** Harm that no one deals is halved, so a wound needs an owner, though not one who is present. */
const AN_ENEMY = 9999;

/** A scene under one vice alone. */
function under(vice, lines = '', drawing = undefined) {
  const made = scene(drawing);
  addEffect(made.player, vice);
  made.run(lines);
  const wound = (amount, tag = 'blow', owner = AN_ENEMY) => {
    dealDamage(made.world, made.player, hitFrom('skeleton', amount, [tag], owner));
    resolveTriggers(made.world);
  };
  return { ...made, wound };
}
const idsOf = (player, kind) => effectsOfKind(player, kind).map(({ id }) => id);
const worldAt = (vice, depth = 1) => createWorld({ seed: '7', depth, level: null, vice });

test('each level adds one vice to those below it', () => {
  assert.equal(VICE_IDS.length, 8);
  assert.equal(idsOf(worldAt(0).heroes[0], 'vice'), []);
  assert.equal(idsOf(worldAt(3).heroes[0], 'vice'), ['sloth', 'greed', 'wrath']);
  assert.equal(idsOf(worldAt(8).heroes[0], 'vice'), VICE_IDS);
});

test('Sloth: a floor becomes Hunted after a minute, and each floor has its own minute', () => {
  const { world, player, run } = under('sloth', 'hp 100000; wait 1800', null);
  takeExit(world);
  run('wait 3599');
  assert.equal(idsOf(player, 'omen'), []);
  run('wait 1');
  assert.equal(idsOf(player, 'omen'), ['hunted']);
  takeExit(world);
  run('wait 3700');
  assert.equal([world.stage, idsOf(player, 'omen')], ['shop', []]);
});

test('Greed: a blow costs a tenth of the gold, and a burn none', () => {
  const { player, wound } = under('greed', 'gold 200');
  wound(5);
  assert.is(player.gold, 180);
  wound(5, 'overTime');
  assert.is(player.gold, 180);
});

test('Wrath: a kill enrages those near it for five seconds, and no others', () => {
  const { world, run } = under('wrath', 'hp 1000; spawn dummy 2; spawn dummy 6; spawn dummy 12');
  const [victim, near, far] = world.enemies;
  dealDamage(world, victim, hitFrom('sword', 1000, ['blow']));
  run('wait 1');
  assert.equal([statusesOf(near), statusesOf(far)], ['enraged', '']);
  assert.equal(
    [previewBlow(world, world.heroes[0], near, 10), previewBlow(world, world.heroes[0], far, 10)],
    [15, 10],
  );
  run('wait 300');
  assert.is(statusesOf(near), '');
});

test('Gluttony: for five seconds after a potion, attacks are slow and blows hurt more', () => {
  const { player, run, wound } = under('gluttony', 'give resistance; give health; hp 50');
  const swings = () => gaps(ticksOf(run('light 100'), 'attack'))[0];
  const usual = swings();
  run('drink health');
  const healed = player.hp;
  wound(10);
  assert.is(healed - player.hp, 15);
  assert.is(swings(), Math.round(usual / 0.6));
  run('wait 200');
  assert.is(statusesOf(player), '');
});

test('Envy: an enemy heals by twice the wound that it deals', () => {
  const { world, wound } = under('envy', 'spawn dummy 3');
  const [enemy] = world.enemies;
  enemy.hp = 500;
  wound(12, 'blow', enemy.id);
  assert.is(enemy.hp, 524);
  wound(12, 'hazard');
  assert.is(enemy.hp, 524);
});

test('Lust: each charm takes 3 maximum health', () => {
  const { player, run } = under('lust');
  assert.is(player.maxHp, 100);
  run('give tinder; give ember');
  assert.equal([player.hp, player.maxHp], [94, 94]);
});

test('Pride: one ordinary enemy in six is an elite, with the same gold and drop', () => {
  const [humble, proud] = [worldAt(6, 8), worldAt(7, 8)];
  const elites = ({ enemies }) => enemies.filter(eliteTraitOf).length;
  const spoils = ({ enemies, loot }) => [enemies.map(({ gold, drop }) => [gold, drop]), loot];
  const ordinary = humble.enemies.length - elites(humble);
  assert.ok(ordinary >= 12);
  assert.is(elites(proud) - elites(humble), Math.floor(ordinary / 6));
  assert.equal(spoils(proud), spoils(humble));
});

test('Despair: a third of a wound cannot be healed until the next floor', () => {
  const { world, player, run, wound } = under('despair', 'give health 3 2', null);
  wound(30);
  assert.equal([player.hp, player.maxHp], [70, 90]);
  run('drink health');
  assert.equal([player.hp, player.maxHp], [90, 90]);
  takeExit(world);
  assert.is(player.maxHp, 100);
});

test.run();
