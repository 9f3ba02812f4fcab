// How each weapon looks on the ground and in the hand. Its strikes are in glyphs.ts.

import type { LineLook } from '../../content/weapons/looks.ts';
import type { WeaponId } from '../../engine/ids.ts';
import { BLADES } from './glyphs.ts';

/** Plain, then upgraded, each facing right: the glyph in the hand, and at most one beyond it. */
export type Pose = readonly [plain: string, upgraded: string];

type Stance = 'rest' | 'sway' | 'up' | 'down';

export interface WeaponArt {
  /** One glyph, for loot, the bag and the shop. */
  icon: string;
  ink: number;
  poses: Record<Stance, Pose>;
  /** The two frames after an attack, for a weapon that stays in the hand while its shot flies. */
  firing?: { drawn: Pose; loosed: Pose };
}

/** A blade is held by the same hilt that its strikes show. */
function held(look: LineLook, points: Record<Stance, string>): Record<Stance, Pose> {
  const [plain, upgraded] = BLADES[look];
  const pose = (point: string): Pose => [plain.hilt + point, upgraded.hilt + point];
  const { rest, sway, up, down } = points;
  return { rest: pose(rest), sway: pose(sway), up: pose(up), down: pose(down) };
}

const LEVEL_POINT = { rest: '-', sway: '_', up: '^', down: 'v' };

export const WEAPON_ART: Record<WeaponId, WeaponArt> = {
  sword: {
    icon: '/',
    ink: 255,
    poses: held('sword', { rest: '/', sway: '-', up: '|', down: '|' }),
  },
  knife: { icon: '|', ink: 152, poses: held('knife', LEVEL_POINT) },
  bow: {
    icon: ')',
    ink: 222,
    poses: { rest: [')', '}'], sway: ['),', '},'], up: ['^', 'A'], down: ['v', 'V'] },
    firing: { drawn: ['|>', ']>'], loosed: [")'", "}'"] },
  },
  dagger: { icon: '\\', ink: 195, poses: held('dagger', LEVEL_POINT) },
};
