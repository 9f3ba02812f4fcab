import { pickUp } from '../content/loot/pickups.ts';
import { Button, type Buttons } from '../core/buttons.ts';
import { disposeAndSpawn } from '../engine/actors/disposal.ts';
import { runEnemies } from '../engine/actors/enemy-turn.ts';
import { actOnButtons, movePlayer, passTime } from '../engine/actors/player-turn.ts';
import { runHitboxes } from '../engine/combat/hitboxes.ts';
import type { GameEvent } from '../engine/events.ts';
import { sufferHazards } from '../engine/terrain/hazards.ts';
import { emit, takeEvents, type World } from '../engine/world.ts';
import { obey } from './commands.ts';
import type { Input } from './input.ts';
import { use } from './use.ts';

/** The only way that a world changes. Buttons advance it by a tick; a command acts at once. */
export function step(world: World, input: Input): GameEvent[] {
  const wasPlaying = world.outcome === 'playing';
  if (typeof input !== 'number') obey(world, input);
  else if (wasPlaying) tick(world, input);
  if (wasPlaying) judge(world);
  return takeEvents(world);
}

function tick(world: World, held: Buttons): void {
  const pressed = held & ~world.player.held;
  world.tick++;
  movePlayer(world, held);
  actOnButtons(world, held, pressed);
  const summoners = runEnemies(world);
  runHitboxes(world);
  sufferHazards(world);
  disposeAndSpawn(world, summoners);
  passTime(world);
  if (world.player.hp === 0) return;
  pickUp(world);
  if (held & Button.use) use(world, (pressed & Button.use) !== 0);
}

/** To fall in the same tick as Vitium is still to win. */
function judge(world: World): void {
  if (world.outcome === 'won') {
    world.cause = null;
    emit(world, { type: 'won' });
  } else if (world.cause !== null) {
    world.outcome = 'died';
    emit(world, { type: 'died', cause: world.cause });
  }
}
