import type { Enemy } from '../../engine/actors/enemy.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { Area } from '../../engine/terrain/level.ts';
import type { World } from '../../engine/world.ts';

export type TaughtMove = 'dashJump' | 'pogo' | 'hurl';

export interface Classroom {
  world: World;
  hero: Hero;
  room: Area;
  /** The enemies that were drawn in the room, and still live. */
  foes: Enemy[];
  /** The move that the hero is making in this tick. */
  move?: TaughtMove | undefined;
}

export interface Task {
  /** `{action}` stands for the player's own key. */
  words: string;
  /** Runs as the task is set. */
  begin?: (classroom: Classroom) => void;
  /** Runs while the task is undone, to put back what it needs. */
  supply?: (classroom: Classroom) => void;
  isDone: (classroom: Classroom) => boolean;
}

export interface Lesson {
  /**
   * A text map. Rooms stand on one line, and are joined by the three rows above their bottom two.
   * Its gates open once its tasks are done.
   */
  drawing: string;
  tasks: readonly Task[];
}
