// Vitium's part of a tick. Each turn is a decision, its warning, the act, and a rest.

import { angleOf } from '../../../core/angles.ts';
import type { Random } from '../../../core/random.ts';
import { pick, stream } from '../../../core/random.ts';
import { countDown, facingOf } from '../../../core/units.ts';
import { ENEMIES } from '../../../engine/actors/enemy-definition.ts';
import { targetOf } from '../../../engine/actors/targets.ts';
import { windUp } from '../../../engine/actors/wind-up.ts';
import type { Hitbox } from '../../../engine/combat/hitbox.ts';
import { linesAhead } from '../../../engine/combat/hitbox.ts';
import { hitboxesOf } from '../../../engine/combat/launch.ts';
import { trigger } from '../../../engine/effects/triggers.ts';
import { notePhase } from '../../../engine/encounters/course.ts';
import type { Encounter } from '../../../engine/encounters/encounter.ts';
import { encounterOf, partsOf } from '../../../engine/encounters/members.ts';
import type { World } from '../../../engine/world.ts';
import { emit } from '../../../engine/world.ts';
import { MISS } from '../../../physics/box.ts';
import { reachAlong } from '../../../physics/sweep.ts';
import { FEEL } from '../../../physics/walker.ts';
import { enrage, inFury, nextFury } from '../fury.ts';
import { watchTarget } from '../strings.ts';
import type { Hand, Vitium } from './body.ts';
import { moveFace, postureOf } from './body.ts';
import type { MindPattern } from './patterns.ts';
import { isHand, PATTERNS } from './patterns.ts';
import { carryOut, nextTurn } from './turns/fight.ts';

/** A hand that has struck lies there for the rest of that turn, and all of the next. */
const TURNS_LYING = 2;

export function runTurn(world: World, self: Vitium): void {
  const fight = self.state;
  watchTarget(world, self);
  moveFace(world, self);
  // Its first turn waits for its entrance.
  if (fight.turn === 0) fight.clock ||= self.rest;
  fight.clock = countDown(fight.clock);
  notePhase(world, encounterOf(world, self) as Encounter);
  if (fight.clock === 0) beginTurn(world, self);
  else if (self.windup > 0 && --self.windup === 0) act(world, self);
}

function beginTurn(world: World, self: Vitium): void {
  const { hp, maxHp, armour, state: fight } = self;
  const random = stream(world.seed, 'combat', world.depth, self.id, fight.turn);
  const hands = partsOf(world, self) as Hand[];
  const known = { hp, maxHp, armour, attack: inFury(nextFury(fight), ENEMIES[self.type].damage) };
  nextTurn(fight, { ...known, playerHp: targetOf(world, self).hp }, random);
  fight.fallen = countDown(fight.fallen);
  for (const { state } of hands) state.lies = countDown(state.lies);
  self.facing = facingOf(self.seenX - self.x, self.facing);
  self.windup = fight.telegraph;
  if (fight.intent?.move === 'attack') {
    const chosen = choosePattern(world, self, hands.length, random);
    const first = world.hitboxes.length;
    fight.pattern = chosen.name;
    fight.telegraph = chosen.windup;
    windUp(world, self, { ...chosen, attack: enrage(fight, chosen.attack) });
    handOver(world.hitboxes.slice(first), hands);
    moveFace(world, self);
  }
  announce(world, 'intent', self);
}

/** Each preference narrows the choice, unless it would leave none. */
function choosePattern(world: World, self: Vitium, hands: number, random: Random): MindPattern {
  const { mind, pattern: last, fallen } = self.state;
  const posture = fallen > 0 && postureOf(self) === 'aloft' ? null : postureOf(self);
  const usable = PATTERNS.filter(
    ({ phase, face = posture, attack }) =>
      phase <= mind.phase && face === posture && attack.filter(isHand).length <= hands,
  );
  const preferences: ((pattern: MindPattern) => boolean)[] = [
    // So that no ledge or corner is safe.
    (pattern) => wouldStrike(world, self, pattern),
    ({ name }) => name !== last,
  ];
  const best = preferences.reduce(
    (left, preference) => (left.some(preference) ? left.filter(preference) : left),
    usable,
  );
  // With no hand left and its face still falling, it can only breathe.
  return pick(random, best.length > 0 ? best : PATTERNS.filter(({ face }) => face === 'low'));
}

function wouldStrike({ level }: World, self: Vitium, { attack, aim }: MindPattern): boolean {
  const { halfWidth, halfHeight } = FEEL;
  const target = { x: self.seenX, y: self.seenY, halfWidth, halfHeight };
  const trial = {
    source: self.type,
    mask: 0,
    aim: aim === 'free' ? angleOf(target.x - self.x, target.y - self.y) : angleOf(self.facing, 0),
    damage: () => 0,
    knockback: 0,
    target,
  };
  return hitboxesOf(level, self, attack, trial).some((hitbox) =>
    linesAhead(level, hitbox).some(
      (stretch) => reachAlong(level, stretch, hitbox.radius, target) !== MISS,
    ),
  );
}

/** An attack by hand is that hand's own, so breaking it stops the attack. One that is lying is used last. */
function handOver(strikes: readonly Hitbox[], hands: readonly Hand[]): void {
  const free = [...hands];
  let striker: Hand | undefined;
  for (const strike of strikes) {
    if (isHand(strike)) {
      const distance = ({ x }: Hand): number => Math.abs(x - strike.originX);
      free.sort((a, b) => a.state.lies - b.state.lies || distance(a) - distance(b));
      striker = free.shift();
    }
    if (!striker) continue;
    strike.owner = striker.id;
    striker.state.lies = TURNS_LYING;
  }
}

function act(world: World, self: Vitium): void {
  carryOut(self, self.state);
  announce(world, 'act', self);
  trigger(world, self, 'act', {});
}

function announce(world: World, type: 'intent' | 'act', self: Vitium): void {
  const { intent, mind, pattern } = self.state;
  if (!intent) return;
  const named = intent.move === 'attack' ? pattern : null;
  emit(world, { type, boss: self.type, ...intent, phase: mind.phase, pattern: named });
}
