// The lessons joined into one map, and a pupil's way through their tasks.

import { centreOf, tileOf } from '../../core/units.ts';
import { heldEffect } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { setTile, tileKindAt } from '../../engine/terrain/changes.ts';
import type { Area } from '../../engine/terrain/level.ts';
import { emit, type World } from '../../engine/world.ts';
import type { Classroom, Task, TaughtMove } from './lesson.ts';
import { LESSONS } from './lessons.ts';

/** Each from its bottom row up. */
const DRAWINGS = LESSONS.map(({ drawing }) => drawing.trim().split('\n').reverse());
const widthOf = (rows: readonly string[]): number => rows[0]?.length ?? 0;

export const TUTORIAL_MAP = Array.from(
  { length: Math.max(...DRAWINGS.map(({ length }) => length)) },
  (_, y) => DRAWINGS.map((rows) => rows[y] ?? '#'.repeat(widthOf(rows))).join(''),
)
  .reverse()
  .join('\n');

const TASKS = LESSONS.flatMap(({ tasks }, index) => {
  const rows = DRAWINGS[index] as string[];
  const x = DRAWINGS.slice(0, index).reduce((sum, before) => sum + widthOf(before), 0);
  const room: Area = { x, y: 0, width: widthOf(rows), height: rows.length };
  return tasks.map((task) => ({ ...task, room, lesson: index + 1 }));
});

/** What a hero is to do now, and in which lesson, from 1. Only a pupil has a task. */
export const taskOf = (hero: Hero): (Task & { room: Area; lesson: number }) | undefined =>
  TASKS[heldEffect(hero, 'pupil')?.counter ?? -1];

function classroomOf(world: World, hero: Hero, room: Area): Classroom {
  const isFromRoom = (x: number): boolean => x >= room.x && x < room.x + room.width;
  return {
    world,
    hero,
    room,
    foes: world.enemies.filter(({ homeX }) => isFromRoom(tileOf(homeX))),
  };
}

/** Once a task is done, sets the next. */
export function followCourse(world: World, hero: Hero, move?: TaughtMove): void {
  const [task, pupil] = [taskOf(hero), heldEffect(hero, 'pupil')];
  if (!pupil || !task) return;
  const classroom = { ...classroomOf(world, hero, task.room), move };
  if (!task.isDone(classroom)) {
    task.supply?.(classroom);
    return;
  }
  pupil.counter++;
  const next = taskOf(hero);
  if (next?.room !== task.room) {
    hero.hp = hero.maxHp;
    openGates(world, task.room);
  }
  next?.begin?.(classroomOf(world, hero, next.room));
}

function openGates(world: World, { x: left, width, height }: Area): void {
  const gates = Array.from({ length: width * height }, (_, index) => ({
    x: left + (index % width),
    y: Math.floor(index / width),
  })).filter(({ x, y }) => tileKindAt(world.level, x, y)?.id === 'gate');
  for (const gate of gates) setTile(world, gate, 'empty');
  if (gates[0]) emit(world, { type: 'unseal', x: centreOf(gates[0].x), y: centreOf(gates[0].y) });
}
