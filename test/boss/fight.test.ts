import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { encounterOf } from '../../src/engine/encounters/members.ts';
import { arena, enterPhase, startTurn } from '../support/arena.ts';
import { gaps, prepared, refusals, ticksOf, upTo } from '../support/play.ts';
import { damageTo, ofType, scene } from '../support/scene.ts';

/** Vitium's arena, with a player who can take any beating, at the start of a turn with this move. */
function facing(move, phase = 1) {
  const made = arena('vitium');
  made.run('hp 100000');
  enterPhase(made.world, phase);
  made.player.x = made.boss.x - 3000;
  made.fight.fallen = 99;
  made.boss.y = 3000 + made.boss.halfHeight;
  made.boss.vy = 0;
  // Under pressure, an enraged boss defends only after two attacks.
  made.fight.mind.attacksInARow = 2;
  startTurn(made.world, (intent) => intent.move === move);
  const restOfTurn = (action) => made.run(`${action} ${made.fight.clock}`);
  return { ...made, restOfTurn };
}

const tolls = (events) => ofType(events, 'hit').filter(({ by }) => by === 'toll');

test('Vitium starts at armour 0, and takes turns of 2 to 3 s with 48 ticks of telegraph', () => {
  const { run, boss } = arena('vitium');
  assert.is(boss.armour, 0);
  Object.assign(boss, { hp: 10_000, maxHp: 100_000 });
  const events = run('hp 100000; wait 3000');
  const intents = ticksOf(events, 'intent');
  assert.ok(intents.length > 15 && gaps(intents).every((gap) => gap >= 120 && gap <= 180));
  assert.ok(ticksOf(events, 'act').every((tick, turn) => tick - intents[turn] >= 48));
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
  assert.equal(cards, [1, 1, 5]);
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

test('two bosses in one world keep their own phase', () => {
  const { run, world } = prepared('hp 1000; spawn vitium 20; spawn vitium -15');
  world.enemies[0].hp = 100;
  run('wait 200');
  assert.equal(
    world.enemies.filter(({ partOf }) => !partOf).map((boss) => encounterOf(world, boss).phase),
    [3, 1],
  );
});

test('nothing but Silence limits the cards of a turn', () => {
  const events = scene().run('hp 999; spawn vitium 20; wait; weapon knife; light 140');
  assert.equal(gaps(ticksOf(events, 'attack')), Array(6).fill(20));
});

test('a heavy strike does not interrupt a boss', () => {
  const { run, boss } = facing('attack');
  const events = run('upgrade knife; weapon knife; heavy; wait 8');
  assert.equal([damageTo(events, 'vitium'), ofType(events, 'interrupt')], [[5], []]);
  assert.ok(boss.windup > 0);
});

test.run();
