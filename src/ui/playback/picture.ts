// What a spectator sees of a replayer, whichever release it is from.

import { cellOf } from '../../core/units.ts';
import type { GameEvent } from '../../engine/events.ts';
import { type Place, placeOf } from '../../physics/grid.ts';
import { DEFAULT_BINDINGS } from '../../profile/bindings.ts';
import type { Ghost } from '../../replay/ghost.ts';
import type { RunReplayer } from '../../replay/replayer.ts';
import type { ReleasedReplayer, Spectator } from '../../replay/seam.ts';
import { Canvas, type Span } from '../canvas.ts';
import { asAscii } from '../fit.ts';
import { frameOf, STANDARD_SIZE } from '../frame.ts';
import { Ink } from '../palette.ts';
import type { Explored } from '../scene/explored.ts';
import { type Preferences, View } from '../view.ts';
import { paintCells } from './cells.ts';
import { type AnyReplayer, TodaysReplayer } from './todays-replayer.ts';

/** In tiles. */
const SKIM_STRIDE = 3;

export interface Picture extends Spectator {
  /** Draws the whole screen, and gives the last row that shows the world. */
  draw(canvas: Canvas, footer?: readonly Span[]): number;
  /** The 80x24 screen as plain ASCII. */
  frame(): string;
  /** In place of `observe` for an input that is not shown: it only adds to what has been explored. */
  skim(): void;
  /** What has been explored of this floor, as a save holds it, and `recall` takes it. */
  explored(): string;
  recall(explored: string): void;
}

export type Viewing = Partial<Omit<Preferences, 'hints'>> & { seat?: number };

export const pictureOf = (replayer: AnyReplayer, viewing: Viewing = {}): Picture =>
  replayer instanceof TodaysReplayer
    ? todaysPicture(replayer, viewing, replayer.start.ghost)
    : oldPicture(replayer);

export function todaysPicture(
  replayer: RunReplayer,
  viewing: Viewing = {},
  ghost?: Ghost,
): Picture {
  const view = new View({ keys: DEFAULT_BINDINGS, ...viewing, hints: false });
  view.scene.ghost = ghost;
  view.scene.seat = viewing.seat ?? 0;
  let skimmedAt = replayer.standing.tick;
  let skimmed: { explored: Explored; stoodIn: Set<Place> } | null = null;
  return {
    observe: (events: readonly GameEvent[]) => view.observe(replayer.run.world, events),
    isBusy: () => view.animations.isBusy,
    settle: () => view.animations.advance(),
    draw(canvas, footer) {
      const { rect } = view.draw(canvas, replayer.run.world, footer);
      return rect.top + rect.height;
    },
    frame: () => frameOf(replayer.run.world, view),
    skim() {
      const { world } = replayer.run;
      if (skimmed?.explored.level !== world.level)
        skimmed = { explored: view.scene.sightIn(world).explored, stoodIn: new Set() };
      // Looking costs several ticks, and a second look from about the same place shows little that is new.
      const { x, y } = cellOf(view.scene.heroIn(world));
      const place = placeOf(world.level, { x: x - (x % SKIM_STRIDE), y: y - (y % SKIM_STRIDE) });
      if (!skimmed.stoodIn.has(place)) view.scene.sightIn(world);
      skimmed.stoodIn.add(place);
      if (world.tick !== skimmedAt) skimmed.explored.ticks++;
      skimmedAt = world.tick;
    },
    explored: () => view.scene.sightIn(replayer.run.world).explored.toString(),
    recall(explored) {
      skimmed = null;
      view.scene.recall(replayer.run.world, explored);
    },
  };
}

function oldPicture(replayer: ReleasedReplayer): Picture {
  const spectator = replayer.spectate();
  const draw: Picture['draw'] = (canvas, footer) => {
    const { cells, lastWorldRow } = spectator.draw(canvas.width, canvas.height);
    paintCells(canvas, cells);
    if (footer) {
      canvas.clearRows(canvas.height - 1, 1, Ink.black);
      canvas.spans(1, canvas.height - 1, footer);
    }
    return lastWorldRow;
  };
  const frame = (): string => {
    const canvas = new Canvas(STANDARD_SIZE.width, STANDARD_SIZE.height);
    draw(canvas);
    return asAscii(canvas.toText());
  };
  // The seam has no way to hand on what has been explored.
  return { ...spectator, draw, frame, skim() {}, explored: () => '', recall() {} };
}
