// Plays a recording ahead of the viewer, unseen and between frames, and leaves bookmarks on the way.
// So a seek has only a few seconds to play, wherever it goes.

import { RunReplayer } from '../../replay/replayer.ts';
import type { Timeline } from '../../replay/timeline.ts';
import { type Picture, todaysPicture } from './picture.ts';

export class Scout {
  readonly #replayer: RunReplayer;
  readonly #picture: Picture;
  #failure: string | null = null;

  /** `recall` gives the viewer what had been explored at a bookmark. */
  constructor(
    readonly timeline: Timeline,
    readonly shown: RunReplayer,
    readonly recall: (explored: string) => void,
  ) {
    this.#replayer = new RunReplayer(shown.run, shown.inputs);
    shown.bookmark(this.#replayer)();
    this.#picture = todaysPicture(this.#replayer);
  }

  /** Goes a little further. False once the whole recording is known. */
  step(): boolean {
    const replayer = this.#replayer;
    if (this.timeline.isIndexed) return false;
    // A floor that was not made ahead would be made all at once, and hold up a frame.
    if (replayer.workAhead()) return true;
    this.timeline.index(replayer, this.#bookmark, (message) => {
      this.#failure ??= message;
    });
    this.#picture.skim();
    return true;
  }

  readonly #bookmark = (): (() => void)[] => {
    const [explored, failure] = [this.#picture.explored(), this.#failure];
    return [
      this.#replayer.bookmark(this.shown),
      () => this.recall(explored),
      () => {
        this.timeline.failure ??= failure;
      },
    ];
  };
}
