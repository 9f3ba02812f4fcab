import { Desk } from '../support/app.ts';
import { startOn } from '../support/replay.ts';
import { COURSE } from './course.ts';
import { runCourse } from './typist.ts';

/** The mean of the runs that finish, in seconds, and the faults of the rest. Each begins with nothing learnt. */
export async function timeCourse(options, runs) {
  const results = [];
  for (let seed = 1; seed <= runs; seed++) {
    const desk = await Desk.playing(startOn(COURSE));
    results.push(runCourse(desk, { ...options, seed: String(seed) }));
    await desk.leave();
  }
  const finished = results.filter(({ fault }) => !fault);
  const seconds = finished.reduce((sum, run) => sum + run.seconds, 0) / finished.length;
  return { seconds, faults: results.flatMap(({ fault }) => fault ?? []) };
}
