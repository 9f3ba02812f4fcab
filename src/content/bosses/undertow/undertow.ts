// The Undertow chases the heroes up a flooding shaft. Each sluice that they break strands it.

import { TILE, tileOf, tiles } from '../../../core/units.ts';
import { about } from '../../../engine/actors/actor.ts';
import { enemyWithId } from '../../../engine/actors/enemy.ts';
import { addEnemy } from '../../../engine/actors/spawning.ts';
import { targetOf } from '../../../engine/actors/targets.ts';
import { membersOf, partsOf } from '../../../engine/encounters/members.ts';
import type { EnemyId } from '../../../engine/ids.ts';
import {
  addSteered,
  machineWithId,
  removeMachines,
  steer,
} from '../../../engine/machines/steering.ts';
import type { World } from '../../../engine/world.ts';
import { emit } from '../../../engine/world.ts';
import { boss, isAtHome } from '../boss.ts';
import { CALM, noteLanding, onLanding } from '../fury.ts';
import { advise } from './advice.ts';
import { GRATES, SHAFT, sluiceOver, TOP_GRATE } from './arena.ts';
import { UNDERTOW_FIGURE } from './figure.ts';
import { emptyShaft, runFlood } from './flood.ts';
import { PATTERNS } from './patterns.ts';
import type { Serpent, Undertow } from './swimming.ts';
import { beach, think } from './swimming.ts';

const COILS: readonly EnemyId[] = [...Array(10).fill('undertowCoil'), 'undertowTail'];
/** At the top, where there is nowhere left to climb. */
const PASSES_BETWEEN_SLUICES = 4;

/** Keeps a platform on each coil. */
function keepBack(world: World, self: Undertow): void {
  const { level } = world;
  const { back } = self.state;
  const corner = { x: level.width * TILE, y: level.height * TILE };
  for (const [index, coil] of partsOf(world, self).entries()) {
    back[index] ??= addSteered(level, 'serpentsBack', coil, { x: 0, y: 0 }, corner).id;
    const machine = machineWithId(level, back[index]);
    if (machine) steer(machine, coil);
  }
}

/** Over the next grate, and on the far side from the hero, so that the shaft must be crossed. */
function raiseSluice(world: World, self: Undertow): void {
  const { state } = self;
  const grate = GRATES.find((row) => row > state.grate) ?? TOP_GRATE;
  const isLeft = 2 * tileOf(targetOf(world, self).x) > world.level.width;
  const sluice = addEnemy(world, 'sluice', sluiceOver(grate, isLeft));
  if (!sluice) return;
  if (state.grate > 0) emit(world, { type: 'news', text: 'Another sluice strains, above you.' });
  Object.assign(state, { grate, sluice: sluice.id });
  emit(world, { type: 'spawn', ...about(sluice) });
}

function watchSluice(world: World, self: Undertow): void {
  const { state } = self;
  const sluice = enemyWithId(world.props, state.sluice);
  if (sluice && tileOf(sluice.y) > state.flood.row) return;
  state.sluice = 0;
  // One that the water has reached is lost, and the chase goes on to the next.
  if (sluice) {
    sluice.hp = 0;
    return;
  }
  state.sluiceDue = state.passes + (state.grate === TOP_GRATE ? PASSES_BETWEEN_SLUICES : 1);
  emit(world, { type: 'news', text: 'The sluice gives way, and the Undertow is stranded.' });
  beach(world, self);
}

function runShaft(world: World, self: Undertow): void {
  const { state } = self;
  keepBack(world, self);
  if (state.sluice !== 0) watchSluice(world, self);
  else if (state.passes >= state.sluiceDue) raiseSluice(world, self);
  const isDrained = state.doing === 'beaching' || state.doing === 'lying';
  if (state.doing !== 'waking') runFlood(world, state.flood, isDrained ? state.grate : null);
}

export const undertow = boss<Serpent>({
  name: 'Undertow',
  sound: 'undertow',
  description: 'Floods its shaft. Ride its back up, and break each sluice to strand it.',
  letter: 'N',
  look: UNDERTOW_FIGURE,
  hp: 8500,
  damage: 15,
  gold: 60,
  halfWidth: tiles(0.9),
  halfHeight: tiles(0.55),
  knockbackTaken: 0,
  moves: 'flies',
  passesRock: true,
  // Or its own lightning would leap from it, unannounced, to whoever is wet.
  immuneTo: ['shocked'],
  parts: COILS.map((type) => ({ type, dx: 0, dy: 0 })),
  state: {
    ...CALM,
    pattern: '',
    doing: 'waking',
    course: [],
    wake: [],
    speed: 0,
    passes: 0,
    flood: { row: 0, age: 0 },
    grate: 0,
    sluice: 0,
    sluiceDue: 0,
    back: [],
  },
  think,
  on: {
    ...onLanding(noteLanding),
    die({ world, self: { state } }) {
      removeMachines(world.level, state.back);
      emptyShaft(world, state.flood);
      const sluice = enemyWithId(world.props, state.sluice);
      if (sluice) sluice.hp = 0;
    },
  },
  encounter: {
    music: 'chase',
    marks: [70, 35],
    tick(world, fight) {
      const self = membersOf(world, fight)[0] as Undertow;
      if (isAtHome(world, self)) runShaft(world, self);
    },
  },
  advise: (world, self, hero) => (isAtHome(world, self) ? advise(world, self, hero) : {}),
  arena: SHAFT,
  patterns: PATTERNS,
  lines: [
    'Ride me if you dare. You will never reach the sluice.',
    'The water always comes back.',
    'THERE IS NO MORE SHORE.',
  ],
  lastWords: 'It all runs... downward... follow it.',
  greetings: { killer: 'I know your taste.', beaten: 'The one that got away.' },
  hint: { text: 'Climb, by the ledges or on its back. Break the sluice above to strand it.' },
});
