/** So much of something in each second. */
export class Allowance {
  #since = Number.NEGATIVE_INFINITY;
  #spent = 0;

  constructor(readonly most: number) {}

  /** False once this second's is used up. */
  spend(amount = 1): boolean {
    const now = performance.now();
    if (now - this.#since >= 1000) [this.#since, this.#spent] = [now, 0];
    this.#spent += amount;
    return this.#spent <= this.most;
  }
}
