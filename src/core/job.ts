/** Long work that can stop at each `yield`, so that it can be spread between frames. */
export type Job<Result> = Generator<void, Result, void>;

/** Does all that is left of it now. */
export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
