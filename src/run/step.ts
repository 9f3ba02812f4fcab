import { leaveSpoils, pickUp } from '../content/loot/pickups.ts';
import { matchFoes } from '../content/pair/matching.ts';
import type { Buttons } from '../core/buttons.ts';
import { Button } from '../core/buttons.ts';
import { Team } from '../engine/actors/actor.ts';
import { carryFriend } from '../engine/actors/boosting.ts';
import { runEnemies } from '../engine/actors/enemy-turn.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { heed, moveHero, runHeroTimers } from '../engine/actors/hero-turn.ts';
import { resolveAftermath } from '../engine/aftermath.ts';
import { runHitboxes } from '../engine/combat/hitboxes.ts';
import { expireEffects, pulseEffects } from '../engine/effects/holding.ts';
import { drivenButtons, runEncounters, settleEncounters } from '../engine/encounters/course.ts';
import { bossIn, isBossFight } from '../engine/encounters/members.ts';
import type { GameEvent } from '../engine/events.ts';
import { runMachines } from '../engine/machines/running.ts';
import { runActiveTiles } from '../engine/terrain/active-tiles.ts';
import { touchTerrain } from '../engine/terrain/contact.ts';
import type { World } from '../engine/world.ts';
import { emit, takeEvents } from '../engine/world.ts';
import { actOnButtons } from './actions.ts';
import { obey } from './commands.ts';
import { runDeparture } from './departure.ts';
import { tendFallen } from './falling.ts';
import type { Input, TickInput } from './input.ts';
import { buttonsAt, isCommand } from './input.ts';
import { lapseOffer } from './offers.ts';
import { partnerAway, raiseFirst } from './party.ts';
import { keepScore, killsIn } from './score.ts';
import { use } from './use.ts';

/** The only way that a world changes. Buttons advance it by a tick; a command acts at once. */
export function step(world: World, input: Input): GameEvent[] {
  const wasPlaying = world.outcome === 'playing';
  const kills = killsIn(world);
  // A new world's own events may still be waiting.
  const waiting = world.events.length;
  if (isCommand(input)) obey(world, input);
  else if (wasPlaying) tick(world, input);
  // A command, or a throw by the use button, sets off triggers too. None may outlast the step.
  if (world.triggers.length > 0) aftermath(world);
  if (wasPlaying) {
    judge(world);
    keepScore(world, world.events.slice(waiting), kills);
  }
  return takeEvents(world);
}

function tick(world: World, input: TickInput): void {
  const { heroes, level } = world;
  world.tick++;
  runMachines(world);
  const presses = heroes.map((hero, seat) =>
    playHero(world, hero, drivenButtons(world, hero) ?? buttonsAt(seat, input)),
  );
  for (const hero of heroes) carryFriend(world, hero);
  runEnemies(world);
  runHitboxes(world);
  runActiveTiles(world);
  touchTerrain(world);
  runEncounters(world);
  pulseEffects(world);
  aftermath(world);
  expireEffects(world);
  for (const hero of heroes) runHeroTimers(hero);
  // An exit takes everyone, and what the others pressed was meant for the floor that they left.
  for (const [seat, hero] of heroes.entries())
    if (hero.hp > 0 && hero.team === Team.heroes && world.level === level)
      useSurroundings(world, hero, presses[seat] as Buttons);
  runDeparture(world);
}

/** Gives the buttons that are newly pressed. */
function playHero(world: World, hero: Hero, buttons: Buttons): Buttons {
  const held = heed(hero, buttons);
  const pressed = held & ~hero.held;
  moveHero(world, hero, held);
  actOnButtons(world, hero, held, pressed);
  return pressed;
}

function useSurroundings(world: World, hero: Hero, pressed: Buttons): void {
  pickUp(world, hero);
  lapseOffer(hero);
  if (hero.held & Button.use) use(world, hero, (pressed & Button.use) !== 0);
}

function aftermath(world: World): void {
  do {
    for (const enemy of resolveAftermath(world)) leaveSpoils(world, enemy);
    const isLastArena = world.stage === 'arena' && world.onward.length === 0;
    if (settleEncounters(world).some(isBossFight) && isLastArena && !bossIn(world))
      world.outcome = 'won';
  } while (world.triggers.length > 0);
}

/** The run ends when every hero is down. To fall in the same tick as the last boss is still to win. */
function judge(world: World): void {
  raiseFirst(world, partnerAway(world));
  const isLost = world.heroes.every(({ hp, team }) => hp === 0 || team !== Team.heroes);
  if (world.outcome === 'won' || !isLost) world.cause = null;
  if (world.outcome === 'won') emit(world, { type: 'won' });
  else if (isLost) {
    world.outcome = 'died';
    emit(world, { type: 'died', cause: world.cause ?? 'console' });
  } else if (world.pair) {
    tendFallen(world);
    matchFoes(world);
  }
}
