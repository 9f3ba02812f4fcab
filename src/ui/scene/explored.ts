import type { Cell } from '../../core/units.ts';
import type { Level } from '../../engine/terrain/level.ts';

/** A damaged save loses its map, and no more. */
function decoded(base64: string): string {
  try {
    return atob(base64);
  } catch {
    return '';
  }
}

/** The tiles of one floor that the player has seen, each as it last looked. */
export class Explored {
  /** The character code of each tile's mark, or 0. */
  readonly marks: Uint16Array;
  /** How long the player has been on this floor. */
  ticks = 0;

  /** `saved` is what `toString` gave. */
  constructor(
    readonly level: Level,
    saved = '',
  ) {
    this.marks = new Uint16Array(level.width * level.height);
    const bytes = decoded(saved);
    const count = Math.min(this.marks.length, 8 * bytes.length);
    for (let index = 0; index < count; index++)
      if (bytes.charCodeAt(index >> 3) & (1 << (index & 7))) this.add(index);
    this.ticks = Number(bytes.slice(Math.ceil(this.marks.length / 8))) || 0;
  }

  has({ x, y }: Cell): boolean {
    return x >= 0 && x < this.level.width && Boolean(this.marks[y * this.level.width + x]);
  }

  add(index: number): void {
    this.marks[index] = (this.level.marks[index] as string).charCodeAt(0);
  }

  /** Base64 of a bit for each tile, and then the ticks in digits. */
  toString(): string {
    const { marks } = this;
    let bytes = '';
    for (let first = 0; first < marks.length; first += 8) {
      let byte = 0;
      for (let bit = 0; bit < 8; bit++) if (marks[first + bit]) byte |= 1 << bit;
      bytes += String.fromCharCode(byte);
    }
    return btoa(bytes + this.ticks);
  }
}
