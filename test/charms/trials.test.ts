import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CHARM_IDS } from '../../src/content/charms/charms.ts';
import { weaponDamage } from '../../src/content/weapons/equipment.ts';
import { hasEffect } from '../../src/engine/actors/actor.ts';
import { prepared, ticksOf } from '../support/play.ts';
import { damageFrom, damageTo, ofType, scene, statusesOf } from '../support/scene.ts';

const onDummy = (lines) => (made) => damageTo(made.run(lines), 'dummy');
const countOf = (type, lines) => (made) => ticksOf(made.run(lines), type).length;

const from = (source, lines) => (made) => damageFrom(made.run(lines), source);
/** The statuses on each enemy, once some lines have been played. */
const marked = (lines) => (made) => made.run(lines) && made.world.enemies.map(statusesOf);
const swings = (count) => 'light; wait 30; '.repeat(count);
const afterKill = (trial) => (made) => dyingSkeleton(made) ?? trial(made);
/** Statuses that the player causes, on whatever stands two tiles ahead. */
const given = (...elements) =>
  `spawn dummy 2; ${elements.map((element) => `element ${element} 2 0; wait 2; `).join('')}`;

/** Lines that end with a skeleton, 2 tiles ahead, which any blow will kill. */
function dyingSkeleton({ run, world }) {
  run('spawn skeleton 2');
  world.enemies.at(-1).hp = 1;
}

/** For each charm: a trial, and what it gives without the charm and with it. */
const TRIALS = {
  strength: ['adds 3 base attack', onDummy('spawn dummy 2; light; wait 15'), [10], [13]],
  heart: ['adds health', ({ player }) => [player.hp, player.maxHp], [100, 100], [125, 125]],
  needle: [
    'lets shots pierce',
    onDummy('spawn dummy 3; spawn dummy 5; give dagger; throw; wait 30'),
    [12],
    [12, 12],
  ],
  feather: [
    'gives one more jump, until the next landing',
    countOf('jump', `${'jump; wait 12; '.repeat(3)} wait 60; jump; wait 12; jump`),
    2,
    4,
  ],
  razor: ['makes a dash cut', onDummy('spawn dummy 2; dash; wait 15'), [], [10]],
  leech: [
    'heals on a heavy kill, and on no light one',
    (made) => {
      for (const button of ['light', 'heavy']) {
        dyingSkeleton(made);
        made.run(
          `hp ${button === 'light' ? 50 : made.player.hp}; upgrade sword; ${button}; wait 60`,
        );
      }
      return made.player.hp;
    },
    50,
    54,
  ],
  comet: [
    'makes a dash-jump a blow, and not a plain jump',
    from('comet', 'spawn dummy 2 1; jump; wait 50; dash; wait 2; jump; right 40'),
    [],
    [15],
  ],
  spring: [
    'makes a pogo higher, and the next blow harder',
    ({ run, player }) => {
      run('spawn dummy 0; jump; wait 22; down+light');
      while (player.vy < 0) run('wait');
      return [player.vy, weaponDamage(player, 'sword')];
    },
    [390, 10],
    [480, 13],
  ],
  mirror: [
    'sends a shot back, for double',
    ({ run, world }) => {
      run('spawn archer 7; weapon knife');
      while (!world.hitboxes.some(({ age, x }) => age > 0 && x < 23_000)) run('wait');
      return ofType(run('light; wait 30'), 'hit')
        .map(({ target, damage }) => `${target} ${damage}`)
        .slice(0, 1);
    },
    ['player 10'],
    ['archer 20'],
  ],
  ember: [
    'bursts a dying enemy',
    (made) => {
      dyingSkeleton(made);
      return onDummy('spawn dummy 4; light; wait 20')(made);
    },
    [],
    [7],
  ],
  frenzy: [
    'readies weapon and dash on a kill',
    (made) => {
      made.run('left+dash; wait 10; right');
      dyingSkeleton(made);
      const events = made.run('light 12; dash');
      return [ticksOf(events, 'attack').length, ticksOf(events, 'dash').length];
    },
    [1, 0],
    [2, 1],
  ],
  thorn: ['hits back', onDummy('spawn dummy -1; spawn skeleton 2; wait 90'), [], [10]],
  janus: [
    'strikes behind',
    onDummy('spawn dummy -2; light; wait 15; left 20; right; left+light; wait 15'),
    [],
    [5, 5],
  ],
  alembic: [
    'lengthens potions',
    countOf('heal', 'hp 1; give regeneration; drink regeneration; wait 1200'),
    6,
    12,
  ],
  tinder: ['sets burning', marked(`spawn dummy 2; ${swings(1)}`), [''], ['burning']],
  wildfire: [
    'spreads fire to a neighbour',
    marked(`${given('fire')} spawn dummy 5; spawn dummy 12; wait 31`),
    ['burning', '', ''],
    ['burning', 'burning', ''],
  ],
  cinders: ['makes a dash burn', marked('spawn dummy 2; dash; wait 15'), [''], ['burning']],
  kindling: ['hurts the burning more', from('sword', given('fire') + swings(1)), [10], [14]],
  flashpoint: [
    'blasts on the third hit of a burning enemy',
    from('flashpoint', given('fire') + swings(3)),
    [],
    [16],
  ],
  powderkeg: [
    'leaves a barrel at the fourth kill',
    (made) => {
      for (let kill = 0; kill < 4; kill++) afterKill(() => made.run(swings(1)))(made);
      return made.world.props.map(({ type }) => type);
    },
    [],
    ['barrel'],
  ],
  martyr: [
    'strengthens a burning player',
    from('sword', `spawn dummy 2; element fire 0 0; wait 2; ${swings(1)}`),
    [10],
    [17],
  ],
  hoarfrost: [
    'chills on the second hit',
    marked(`spawn dummy 2; spawn dummy -2; ${swings(2)}`),
    ['', ''],
    ['chilled', ''],
  ],
  coldsnap: [
    'bursts as an enemy freezes',
    from('coldsnap', `spawn dummy 5; ${given('frost', 'frost', 'frost')} wait 10`),
    [],
    [8, 8],
  ],
  icepick: [
    'doubles damage to the frozen',
    from('sword', given('frost', 'frost', 'frost') + swings(1)),
    [10],
    [20],
  ],
  shards: [
    'sends icicles from a kill',
    afterKill(from('shards', `spawn dummy 6; ${swings(2)}`)),
    [],
    [8],
  ],
  skate: ['freezes what a dash passes', marked('spawn dummy 2; dash; wait 15'), [''], ['frozen']],
  steam: ['bursts as fire meets cold', from('steam', `${given('frost', 'fire')} wait 9`), [], [20]],
  glacier: [
    'chills those near',
    marked('spawn dummy 3; spawn dummy 9; wait 61'),
    ['', ''],
    ['chilled', ''],
  ],
  spark: [
    'shocks on the second hit, and arcs',
    marked(`spawn dummy 2; spawn dummy 5; ${swings(2)}`),
    ['', ''],
    ['shocked', 'shocked'],
  ],
  downpour: [
    'soaks a group',
    marked(`spawn dummy 2; spawn dummy 5; ${swings(1)}`),
    ['', ''],
    ['wet', 'wet'],
  ],
  overload: [
    'strikes the shocked from afar',
    from('overload', `spawn dummy 2; spawn dummy 10; element shock 10 0; wait 2; ${swings(1)}`),
    [],
    [6],
  ],
  thunderhead: ['strikes unbidden', from('thunderhead', 'spawn skeleton 7; wait 151'), [], [12]],
  flashstep: [
    'shocks on a dash',
    from('flashstep', 'spawn archer 5; wait 20; left+dash; wait 5'),
    [],
    [8],
  ],
  livewire: [
    'quickens, and soaks',
    ({ run, player }) => [ticksOf(run('light 120'), 'attack').length, hasEffect(player, 'wet')],
    [4, false],
    [6, true],
  ],
  fang: [
    'stacks poison',
    marked(`spawn dummy 2; spawn dummy -2; ${swings(3)}`),
    ['', ''],
    ['poisoned3', ''],
  ],
  plague: [
    'passes poison on from the dead',
    afterKill(marked(`spawn dummy 7; ${swings(1)}`)),
    [''],
    ['poisoned'],
  ],
  reaper: [
    'reaps four stacks',
    from('reaper', given('venom', 'venom', 'venom', 'venom') + swings(2)),
    [],
    [30],
  ],
  marshlight: [
    'flares where poison burns',
    from('marshlight', `${given('venom', 'venom', 'fire')} wait 60`),
    [],
    [8],
  ],
  blight: [
    'poisons those near',
    marked('spawn dummy 5; spawn dummy 9; wait 61'),
    ['', ''],
    ['poisoned2', ''],
  ],
  slipstream: [
    'strengthens the one attack after a dash',
    from('sword', `dash; wait 14; spawn dummy 2; ${swings(2)}`),
    [10, 10],
    [18, 10],
  ],
  gale: [
    'sends a gust on the third hit',
    from('gale', `spawn dummy 2; spawn dummy 6; ${swings(3)}`),
    [],
    [10, 10],
  ],
  plummet: [
    'makes the landing from a pogo a blow that stuns, and not a plain landing',
    ({ run, world }) => {
      const events = run('spawn dummy 0; jump; wait 50; jump; wait 22; down+light; wait 60');
      return [damageFrom(events, 'plummet'), statusesOf(world.enemies[0])];
    },
    [[], ''],
    [[15], 'stunned'],
  ],
  zephyr: [
    'lets dashes come sooner, for health',
    ({ run, player }) => [ticksOf(run('dash; wait 24; '.repeat(4)), 'dash').length, player.maxHp],
    [2, 100],
    [4, 75],
  ],
  bulwark: [
    'armours one who stands still before a foe',
    ({ run, player }) => run('spawn archer 9; wait 45') && player.armour,
    0,
    2,
  ],
  barb: [
    'bursts a wound at the fourth hit',
    from('bleeding', `spawn dummy 2; ${swings(4)}`),
    [],
    [20],
  ],
  hoard: [
    'flings more coins from a pogo, the more gold is kept',
    ({ run, world }) =>
      [0, 100].map((gold) => {
        run(`wait 90; gold ${gold}; spawn dummy 0; jump; wait 22; down+light; wait 10`);
        return world.hitboxes.filter(({ source }) => source === 'hoard').length;
      }),
    [0, 0],
    [2, 6],
  ],
  anvil: [
    'makes one attack in four heavier',
    from('sword', `spawn dummy 2; ${swings(5)}`),
    [10, 10, 10, 10, 10],
    [10, 10, 10, 10, 15],
  ],
  usurer: [
    'pays more for a kill',
    afterKill((made) => ofType(made.run(swings(1)), 'gold').length),
    0,
    1,
  ],
};

test('there are 48 charms or more, and each has a trial here', () => {
  assert.ok(CHARM_IDS.length >= 48);
  assert.equal(Object.keys(TRIALS).sort(), CHARM_IDS.toSorted());
});

for (const [id, [effect, trial, without, worn]] of Object.entries(TRIALS)) {
  test(`${id} ${effect}, and only for a player who wears it`, () => {
    assert.equal(trial(scene()), without);
    assert.equal(trial(prepared(`give ${id}`)), worn);
  });
}

test('no charm does the work of another', () => {
  for (const [id, [, trial, , worn]] of Object.entries(TRIALS)) {
    for (const other of CHARM_IDS.filter((charm) => charm !== id)) {
      assert.not.equal(trial(prepared(`give ${other}`)), worn, `${other} acts as ${id}`);
    }
  }
});

test.run();
