import { leaveSpoils, pickUp } from '../content/loot/pickups.ts';
import { Button, type Buttons } from '../core/buttons.ts';
import { runEnemies } from '../engine/actors/enemy-turn.ts';
import { heed, moveHero, runHeroTimers } from '../engine/actors/hero-turn.ts';
import { resolveAftermath } from '../engine/aftermath.ts';
import { runHitboxes } from '../engine/combat/hitboxes.ts';
import { expireEffects, pulseEffects } from '../engine/effects/holding.ts';
import type { GameEvent } from '../engine/events.ts';
import { runActiveTiles } from '../engine/terrain/active-tiles.ts';
import { touchTerrain } from '../engine/terrain/contact.ts';
import { bossIn, emit, takeEvents, type World } from '../engine/world.ts';
import { actOnButtons } from './actions.ts';
import { runAltars, wakeAltars } from './altars.ts';
import { obey } from './commands.ts';
import type { Input } from './input.ts';
import { lapseOffer } from './offers.ts';
import { keepScore } from './score.ts';
import { use } from './use.ts';

/** The only way that a world changes. Buttons advance it by a tick; a command acts at once. */
export function step(world: World, input: Input): GameEvent[] {
  const wasPlaying = world.outcome === 'playing';
  const { kills } = world.heroes[0];
  // A new world's own events may still be waiting.
  const waiting = world.events.length;
  if (typeof input !== 'number') {
    obey(world, input);
    if (world.triggers.length > 0) aftermath(world);
  } else if (wasPlaying) tick(world, input);
  if (wasPlaying) {
    judge(world);
    keepScore(world, world.events.slice(waiting), kills);
  }
  return takeEvents(world);
}

function tick(world: World, buttons: Buttons): void {
  const held = heed(world.heroes[0], buttons);
  const pressed = held & ~world.heroes[0].held;
  world.tick++;
  moveHero(world, held);
  actOnButtons(world, held, pressed);
  runEnemies(world);
  runHitboxes(world);
  runActiveTiles(world);
  touchTerrain(world);
  runAltars(world);
  pulseEffects(world);
  aftermath(world);
  expireEffects(world);
  runHeroTimers(world.heroes[0]);
  if (world.heroes[0].hp === 0) return;
  pickUp(world);
  lapseOffer(world);
  if (held & Button.use) use(world, (pressed & Button.use) !== 0);
}

function aftermath(world: World): void {
  for (const enemy of resolveAftermath(world)) {
    leaveSpoils(world, enemy);
    const isLastFight = enemy.fight && world.stage === 'arena' && world.onward.length === 0;
    if (isLastFight && !bossIn(world)) world.outcome = 'won';
  }
  wakeAltars(world);
}

/** To fall in the same tick as the last boss is still to win. */
function judge(world: World): void {
  if (world.outcome === 'won') {
    world.cause = null;
    emit(world, { type: 'won' });
  } else if (world.cause !== null) {
    world.outcome = 'died';
    emit(world, { type: 'died', cause: world.cause });
  }
}
