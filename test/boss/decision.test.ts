import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { decide, FRESH_MIND } from '../../src/content/bosses/vitium/turns/decision.ts';
import { newFight } from '../../src/content/bosses/vitium/turns/fight.ts';
import { pressureOf } from '../../src/content/bosses/vitium/turns/pressure.ts';
import { stream } from '../../src/core/random.ts';
import { assertShares, upTo } from '../support/play.ts';

const CALM = { turn: 1, hp: 1000, maxHp: 1000, armour: 0, attack: 18, playerHp: 100 };
const contextOf = (changes) => ({ ...CALM, cardsLastTurn: 0, ...changes });
const first = () => 0;
const last = (bound) => bound - 1;
const choose = (changes, random = first, mind = {}) =>
  decide({ ...FRESH_MIND, ...mind }, contextOf(changes), random);

/** The weights of Attack, Defend, Silence and damage on card play, found by trying every roll. */
function weightsOf(changes, mind = {}) {
  const counts = { attack: 0, defend: 0, silence: 0, damage_on_card_play: 0 };
  let total = 1;
  for (let roll = 0; roll < total; roll++) {
    const fixed = (bound) => {
      total = bound;
      return roll;
    };
    counts[choose(changes, fixed, mind).intent.move]++;
  }
  return Object.values(counts);
}

/** The moves of decisions in a row, each with its own context. */
function movesOf(contexts, random) {
  let mind = FRESH_MIND;
  return contexts.map((changes) => {
    const decision = choose(changes, random, mind);
    mind = decision.mind;
    return decision.intent.move;
  });
}

// Turn 8 gives a pressure of 21, which is medium and moves no weight.
const MEDIUM = { turn: 8 };

test('a boss begins in phase 1', () => {
  assert.is(newFight().mind.phase, 1);
  assert.is(choose({}).mind.phase, 1);
});

test('phase 2 begins at exactly 65% health', () => {
  assert.equal(
    [651, 650].map((hp) => choose({ hp }).mind.phase),
    [1, 2],
  );
});

test('the enraged phase begins at exactly 30% health', () => {
  assert.equal(
    [301, 300].map((hp) => choose({ hp }).mind.phase),
    [2, 3],
  );
});

test('healing never brings back an earlier phase', () => {
  for (const phase of [2, 3]) assert.is(choose({ hp: 1000 }, first, { phase }).mind.phase, phase);
});

test('an attack intent carries the current attack value', () => {
  assert.equal(choose({ attack: 23 }).intent, { move: 'attack', value: 23, duration: 0 });
});

test('defence is 4, then 6, then 8 when enraged', () => {
  const defend = (phase) => choose({}, last, { phase, debuffCooldown: 3 }).intent;
  assert.equal(
    [1, 2, 3].map(defend),
    [4, 6, 8].map((value) => ({ move: 'defend', value, duration: 0 })),
  );
});

test('each phase has its own weights, and phase 1 has no debuffs', () => {
  assert.equal(weightsOf(MEDIUM, { phase: 1 }), [45, 55, 0, 0]);
  assert.equal(weightsOf(MEDIUM, { phase: 2 }), [65, 35, 20, 10]);
  assert.equal(weightsOf(MEDIUM, { phase: 3 }), [90, 10, 15, 25]);
});

test('it never defends at armour 8 or more, even after two attacks', () => {
  assert.equal(weightsOf({ ...MEDIUM, armour: 7 }), [45, 55, 0, 0]);
  assert.equal(weightsOf({ ...MEDIUM, armour: 8 }), [45, 0, 0, 0]);
  assert.equal(weightsOf({ ...MEDIUM, armour: 9 }, { attacksInARow: 2 }), [25, 0, 0, 0]);
});

test('one roll defends under low pressure and attacks under high', () => {
  assert.is(choose({}, () => 50).intent.move, 'defend');
  assert.is(choose({ turn: 11, playerHp: 18 }, () => 50).intent.move, 'attack');
});

test("pressure adds up the turns, the boss's wounds and the player's danger", () => {
  const pressure = (changes) => pressureOf(contextOf(changes));
  assert.equal(
    [1, 2, 11, 12].map((turn) => pressure({ turn })),
    [0, 3, 30, 30],
  );
  assert.equal(
    [988, 987, 500, 1].map((hp) => pressure({ hp })),
    [0, 1, 20, 40],
  );
  assert.equal(
    [37, 36, 19, 18].map((playerHp) => pressure({ playerHp })),
    [0, 15, 15, 30],
  );
});

test('pressure turns medium at 20, high at 45 and critical at 70', () => {
  const boundaries = [
    [19, { turn: 7, hp: 975 }, [35, 65]],
    [20, { turn: 7, hp: 950 }, [45, 55]],
    [44, { turn: 10, playerHp: 36, hp: 950 }, [45, 55]],
    [45, { turn: 11, playerHp: 36 }, [60, 40]],
    [69, { turn: 11, playerHp: 18, hp: 775 }, [60, 40]],
    [70, { turn: 11, playerHp: 18, hp: 750 }, [70, 30]],
  ];
  for (const [pressure, changes, weights] of boundaries) {
    assert.is(pressureOf(contextOf(changes)), pressure);
    assert.equal(weightsOf(changes), [...weights, 0, 0]);
  }
});

test('a weight stops at 0', () => {
  assert.equal(weightsOf({ turn: 11, playerHp: 18, hp: 100 }), [115, 0, 15, 25]);
});

test('it records its previous move, and after a Defend quarters the next', () => {
  assert.is(choose({}, first).mind.lastMove, 'attack');
  assert.is(choose({}, last).mind.lastMove, 'defend');
  assert.equal(weightsOf({ turn: 11, playerHp: 36 }, { lastMove: 'defend' }), [60, 10, 0, 0]);
});

test('attacks in a row are counted, and two move 20 weight to Defend', () => {
  assert.is(choose({}, first, choose({}).mind).mind.attacksInARow, 2);
  assert.equal(weightsOf(MEDIUM, { attacksInARow: 1 }), [45, 55, 0, 0]);
  assert.equal(weightsOf(MEDIUM, { attacksInARow: 2 }), [25, 75, 0, 0]);
});

test('a Defend or a debuff resets the count of attacks', () => {
  for (const [phase, move] of [
    [1, 'defend'],
    [2, 'damage_on_card_play'],
  ]) {
    const { mind } = choose({}, last, { phase, attacksInARow: 2 });
    assert.equal([mind.lastMove, mind.attacksInARow], [move, 0]);
  }
});

test('phase 2 can roll Silence, of value 1 for 2 turns', () => {
  const { intent } = choose({ ...MEDIUM, hp: 650 }, () => 100);
  assert.equal(intent, { move: 'silence', value: 1, duration: 2 });
});

test('enraged, it can roll damage on card play, of 3 for 3 turns', () => {
  assert.equal(choose({ hp: 300 }, last).intent, {
    move: 'damage_on_card_play',
    value: 3,
    duration: 3,
  });
});

const debuffsAmong = (moves) =>
  moves.flatMap((move, index) => (move === 'attack' || move === 'defend' ? [] : [index]));

test('exactly three other decisions come between two debuffs', () => {
  assert.equal(debuffsAmong(movesOf(Array(9).fill({ hp: 600 }), last)), [0, 4, 8]);
});

test('four cards make the next intent Silence, in any phase', () => {
  for (const phase of [1, 2, 3]) {
    const { intent, mind } = choose({ cardsLastTurn: 4 }, first, { phase });
    assert.equal(intent, { move: 'silence', value: 1, duration: 2 });
    assert.is(mind.lastMove, 'silence');
    assert.ok(mind.debuffCooldown > 0);
  }
});

test('three cards provoke nothing', () => {
  assert.is(choose({ cardsLastTurn: 3 }).intent.move, 'attack');
});

test('many cards cannot bypass the cooldown, and provoke Silence again once it ends', () => {
  assert.equal(debuffsAmong(movesOf(Array(9).fill({ cardsLastTurn: 9 }), first)), [0, 4, 8]);
});

test('both debuffs share one cooldown', () => {
  const moves = movesOf([{ hp: 300 }, ...Array(4).fill({ hp: 300, cardsLastTurn: 4 })], last);
  assert.equal(debuffsAmong(moves), [0, 4]);
  assert.equal([moves[0], moves[4]], ['damage_on_card_play', 'silence']);
});

test('a decision changes nothing that it is given, so two bosses share no state', () => {
  const [one, other] = [newFight(), newFight()];
  const context = Object.freeze(contextOf({ hp: 100, cardsLastTurn: 4 }));
  assert.is.not(one.mind, other.mind);
  assert.is(decide(Object.freeze(one.mind), context, first).mind.phase, 3);
  assert.equal(other.mind, { phase: 1, lastMove: null, attacksInARow: 0, debuffCooldown: 0 });
});

test('over 100,000 rolls the choices match the weights', () => {
  const random = stream('boss', 'test');
  const tables = [
    [45, 55, 0, 0],
    [65, 35, 20, 10],
    [90, 10, 15, 25],
  ];
  for (const index of upTo(3)) {
    const [attack, defend, silence, toll] = tables[index];
    const roll = () => choose(MEDIUM, random, { phase: index + 1 }).intent.move;
    assertShares({ attack, defend, silence, damage_on_card_play: toll }, 100_000, roll);
  }
});

test.run();
