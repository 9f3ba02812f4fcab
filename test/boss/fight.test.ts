import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Button, buttonToward } from '../../src/core/buttons.ts';
import { removeEffect } from '../../src/engine/effects/holding.ts';
import { encounterOf } from '../../src/engine/encounters/members.ts';
import { step } from '../../src/run/step.ts';
import { arena, BOSS_DEPTHS, enterPhase, startTurn } from '../support/arena.ts';
import { gaps, prepared, refusals, ticksOf, upTo } from '../support/play.ts';
import { damageTo, ofType, scene } from '../support/scene.ts';

/** Vitium's arena, with a player who can take any beating, at the start of a turn with this move. */
function facing(move, phase = 1) {
  const made = arena('vitium');
  made.run('hp 100000');
  enterPhase(made.world, phase);
  made.player.x = made.boss.x - 3000;
  // Under pressure, an enraged boss defends only after two attacks.
  made.fight.mind.attacksInARow = 2;
  startTurn(made.world, (intent) => intent.move === move);
  const restOfTurn = (action) => made.run(`${action} ${made.fight.clock}`);
  return { ...made, restOfTurn };
}

const tolls = (events) => ofType(events, 'hit').filter(({ by }) => by === 'toll');

test('each boss starts at armour 0, and takes turns of 2 to 3 s with 48 ticks of telegraph', () => {
  for (const type of Object.keys(BOSS_DEPTHS)) {
    const { run, boss } = arena(type);
    assert.equal([boss.type, boss.armour], [type, 0]);
    Object.assign(boss, { hp: 10_000, maxHp: 100_000 });
    const events = run('hp 100000; wait 3000');
    const intents = ticksOf(events, 'intent');
    assert.ok(intents.length > 15 && gaps(intents).every((gap) => gap >= 120 && gap <= 180));
    assert.ok(ticksOf(events, 'act').every((tick, turn) => tick - intents[turn] >= 48));
  }
});

test('turns run however far away the player is', () => {
  assert.ok(ticksOf(prepared('spawn vitium 55').run('wait 400'), 'intent').length >= 2);
});

test('Defend adds its armour when the telegraph ends', () => {
  for (const [phase, armour] of [
    [1, 4],
    [2, 6],
    [3, 8],
  ]) {
    const { run, fight, boss } = facing('defend', phase);
    run(`wait ${fight.telegraph - 1}`);
    assert.is(boss.armour, 0);
    run('wait');
    assert.is(boss.armour, armour);
  }
});

test('armour comes off each hit, 1 always gets through, and a light hit chips 1, a heavy 3', () => {
  const blow = (armour, lines) => {
    const { run, boss } = facing('attack');
    boss.armour = armour;
    return [...damageTo(run(`${lines}; wait 40`), 'vitium'), boss.armour];
  };
  assert.equal(blow(4, 'light'), [6, 3]);
  assert.equal(blow(30, 'light'), [1, 29]);
  assert.equal(blow(4, 'upgrade sword; heavy'), [10, 1]);
  assert.equal(blow(2, 'upgrade sword; heavy'), [12, 0]);
});

test('attacks, throws, potions, the shield and Invisibility are cards; moves and refusals are not', () => {
  const { run, fight } = facing('defend');
  run('left 3; jump; dash; weapon knife; heavy; shield; drink speed; throw; wait');
  assert.is(fight.cards, 0);
  run('give dagger; give speed; give shield; light; wait 20; throw; drink speed; shield; vanish');
  assert.is(fight.cards, 5);
});

test('four cards in a turn are answered with Silence, and three are not', () => {
  const answer = (cards) => {
    const { run, restOfTurn } = facing('defend');
    run(Array(cards).fill('light; wait 29').join(';'));
    return ofType(restOfTurn('wait'), 'intent')[0].move;
  };
  assert.is(answer(4), 'silence');
  assert.is.not(answer(3), 'silence');
});

test('Silence allows one card in each of the next two turns, and then ends', () => {
  const { restOfTurn, fight, run, player, boss } = facing('silence', 2);
  restOfTurn('wait');
  const cards = upTo(3).map(() => {
    player.x = boss.x - 3000;
    const played = ofType(run(`light ${fight.clock - 2}`), 'attack').length;
    restOfTurn('wait');
    return played;
  });
  assert.equal(cards, [1, 1, 4]);
});

test('a silenced player is told why, loses nothing, and can still move and dash', () => {
  const { restOfTurn, run, player } = facing('silence', 2);
  restOfTurn('wait');
  run('give speed; give shield; give dagger; light; wait 30');
  const bag = structuredClone(player.bag);
  const events = run('light; drink speed; shield; vanish; throw; left; jump; dash');
  assert.equal(refusals(events), Array(5).fill('silenced'));
  assert.equal(player.bag, bag);
  assert.equal([ticksOf(events, 'jump').length, ticksOf(events, 'dash').length], [1, 1]);
});

test('damage on card play costs 3 health a card for three turns, and moving is free', () => {
  const { restOfTurn, run } = facing('damage_on_card_play', 3);
  assert.equal(tolls([...run('light'), ...restOfTurn('wait')]), []);
  const costs = upTo(4).map(() => {
    const events = [...run('light; wait 30; light; jump; dash'), ...restOfTurn('wait')];
    return damageTo(tolls(events), 'player');
  });
  assert.equal(costs, [[3, 3], [3, 3], [3, 3], []]);
});

test('a card can cost the last of the health', () => {
  const { run, world, fight } = facing('damage_on_card_play', 3);
  run(`wait ${fight.clock}; hp 3; give speed; drink speed`);
  assert.equal([world.outcome, world.cause], ['died', 'toll']);
});

test('Vitium killed during a telegraph wins the run, once', () => {
  const { run, boss, world } = facing('attack');
  boss.hp = 1;
  const events = run('light 200');
  assert.equal(
    [
      world.outcome,
      ticksOf(events, 'won').length,
      world.hitboxes.filter(({ owner }) => owner === boss.id),
    ],
    ['won', 1, []],
  );
});

test('a guardian killed during a telegraph never strikes, wakes an altar and unseals the exit', () => {
  for (const type of ['warden', 'sexton', 'tithe', 'undertow']) {
    const { run, boss, world, player } = arena(type);
    const toExit = 'right 300; left 7; use';
    assert.equal(refusals(run(`hp 1000; ${toExit}`)), ['exitSealed']);
    player.x = boss.x - 2500;
    startTurn(world, (intent) => intent.move === 'attack');
    boss.hp = 1;
    const hits = ofType(run('right; light; wait 200'), 'hit');
    assert.not.ok(hits.some(({ by }) => by === type));
    assert.is(world.altars[0].state, 'awake');
    run(toExit);
    assert.is(world.depth, BOSS_DEPTHS[type] + 1);
  }
});

test('the first guardian never debuffs, and the second counts cards', () => {
  const movesOf = (type) =>
    ofType(arena(type).run('hp 100000; light 1500'), 'intent').map(({ move }) => move);
  assert.equal([...new Set(movesOf('warden'))].sort(), ['attack', 'defend']);
  assert.ok(movesOf('tithe').includes('silence'));
});

test('two bosses in one world keep their own phase', () => {
  const { run, world } = prepared('hp 1000; spawn vitium 20; spawn vitium -15');
  world.enemies[0].hp = 100;
  run('wait 200');
  assert.equal(
    world.enemies.map((boss) => encounterOf(world, boss).phase),
    [3, 1],
  );
});

/** Ticks to kill Vitium on two seeds, keeping close to it and pressing what `policy` gives. */
function timeToKill(loadout, policy) {
  let ticks = 0;
  for (const seed of ['1', '2']) {
    const { world, player, boss, fight, run } = arena('vitium', seed);
    run(`hp 1000000; ${loadout}`);
    while (world.outcome === 'playing') {
      // Only the pace of the cards is measured, so nothing has to be dodged.
      removeEffect(boss, 'unbowed');
      player.safe = 2;
      const dx = boss.x - player.x;
      const turn = dx * player.facing < 0 ? Button.creep | buttonToward(dx) : 0;
      step(world, Math.abs(dx) <= 2800 ? turn | policy(fight) : buttonToward(dx));
    }
    ticks += world.tick;
  }
  return ticks;
}

const holdJ = () => Button.light;
/** Three cards a turn, and more only while the next intent cannot be Silence. */
const paced = (button) => (fight) =>
  fight.cards < 3 || fight.mind.debuffCooldown > 1 ? button : 0;

test('with any upgraded weapon, pacing cards beats holding J', () => {
  for (const weapon of ['sword', 'knife', 'bow']) {
    for (const tier of [1, 2, 3]) {
      const loadout = `give ${weapon} ${tier}; weapon ${weapon}; upgrade ${weapon}`;
      const times = [Button.light, Button.heavy].map((key) => timeToKill(loadout, paced(key)));
      assert.ok(Math.min(...times) < timeToKill(loadout, holdJ), loadout);
    }
  }
});

test('with any weapon and no upgrade, three light attacks a turn beat holding J', () => {
  const threeATurn = (fight) => (fight.cards < 3 ? Button.light : 0);
  for (const weapon of ['sword', 'knife', 'bow', 'dagger']) {
    for (const tier of [1, 3]) {
      const loadout = `give ${weapon} ${tier} 999; weapon ${weapon}`;
      const times = [threeATurn, holdJ].map((style) => timeToKill(loadout, style));
      assert.ok(times[0] < times[1], `${loadout}: ${times}`);
    }
  }
});

test('a fourth card leaves the player winded until 48 ticks into the next turn, but not against the Warden', () => {
  const gaps = (boss) => {
    const ticks = ofType(
      scene().run(`hp 999; spawn ${boss} 20; wait; weapon knife; light 205`),
      'attack',
    ).map(({ tick }) => tick);
    return ticks.slice(1, 5).map((tick, index) => tick - ticks[index]);
  };
  assert.equal(gaps('vitium'), [20, 20, 20, 138]);
  assert.equal(gaps('warden'), [20, 20, 20, 20]);
});

test('a heavy strike does not interrupt a boss', () => {
  const { run, boss } = facing('attack');
  const events = run('upgrade knife; weapon knife; heavy; wait 8');
  assert.equal([damageTo(events, 'vitium'), ofType(events, 'interrupt')], [[5], []]);
  assert.ok(boss.windup > 0);
});

test.run();
