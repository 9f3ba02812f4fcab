// The reflection is the player's own figure, in negative: pale glyphs on a dark plate.

import { reflectionIn } from '../../content/secret/reflection.ts';
import { WEAPONS } from '../../content/weapons/armoury.ts';
import { Team } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { World } from '../../engine/world.ts';
import { bold } from '../canvas.ts';
import { Ink } from '../palette.ts';
import type { Animations } from './animations.ts';
import { HERO, isStriding, outlineOfHero } from './hero.ts';
import type { SceneLabel } from './labels.ts';
import { Loudness } from './loudness.ts';
import { drawingsOf, type Pose, posed, strokesOf, turned } from './sprites.ts';
import { drawStatuses, statusLooksOf } from './statuses.ts';
import type { Viewport } from './viewport.ts';

export const REFLECTION_INK = 0xc090ff;
const PLATES = { asleep: 0x281840, awake: 0x5820a8, struck: 0x9868e0 };

function poseOf(world: World, self: Hero, isWindingUp: boolean): Pose {
  if (self.dashTicks > 0) return 'dash';
  if (isWindingUp) return 'windUp';
  if (!self.grounded) return 'jump';
  if (self.vx === 0) return 'idle';
  return isStriding(world) ? 'stride' : 'move';
}

/** Gives the `!` of its wind-up. */
export function drawReflection(
  viewport: Viewport,
  world: World,
  animations: Animations,
): SceneLabel[] {
  const self = world.heroes.find(({ team }) => team === Team.foes);
  if (!self || self.hp === 0 || !viewport.sight.knowsOf(self)) return [];
  const outline = outlineOfHero(viewport, self);
  const { column, row } = outline;
  const { facing } = self;
  const isWindingUp = world.hitboxes.some(({ owner, age }) => owner === self.id && age < 0);
  const mood = reflectionIn(world) ? 'awake' : 'asleep';
  const plate = PLATES[animations.isFlashing(self.id) ? 'struck' : mood];
  drawStatuses(viewport, outline, statusLooksOf(self), animations.clock);
  const [weapon = []] = drawingsOf(viewport.pick(WEAPONS[self.weapon].look));
  for (const [out, glyph] of [...(weapon[weapon.length >> 1] ?? '').trimEnd()].entries()) {
    const at = column + facing * (viewport.zoom + out);
    viewport.putInAir(
      Loudness.creature,
      at,
      row + viewport.zoom - 1,
      turned(glyph, facing),
      REFLECTION_INK,
    );
  }
  const body = posed(viewport.pick(HERO), poseOf(world, self, isWindingUp));
  for (const { across, up, glyph } of strokesOf(body))
    viewport.put(
      Loudness.creature,
      column + across * facing,
      row + up,
      turned(glyph, facing),
      bold(Ink.white),
      plate,
    );
  return isWindingUp
    ? [{ kind: 'badge', column, row: row + outline.height, lines: [[['!', bold(Ink.gold)]]] }]
    : [];
}
