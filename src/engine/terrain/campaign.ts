// A user's levels, played one after another. It never changes in play, so copies of a world share it.

import type { Cell } from '../../core/units.ts';
import type { ZoneId } from '../ids.ts';

export interface Campaign {
  name: string;
  chapters: Chapter[];
}

/** A level, as the text of its map. It is built only when it is entered. */
export interface Chapter {
  name: string;
  file: string;
  text: string;
  zone?: ZoneId;
  /** If its map has no start, one is chosen. */
  choosesStart: boolean;
  /** Those that win come last. */
  exits: ChapterExit[];
}

export interface ChapterExit {
  /** Which of its map's doors it is, or null for one that is to be chosen. */
  door: number | null;
  /** The index of the chapter that it leads to, or null if it wins. */
  to: number | null;
  /** Where it comes out, if not at that chapter's start. */
  arrival?: Cell;
}
