import { DEFAULT_BINDINGS } from '../../src/profile/bindings.ts';
import { Canvas } from '../../src/ui/canvas.ts';
import { LIT } from '../../src/ui/colour.ts';
import { frameOf } from '../../src/ui/frame.ts';
import { View } from '../../src/ui/view.ts';
import { scene } from './scene.ts';

/** By zoom. */
export const SCREEN_SIZES = { 1: [80, 24], 2: [160, 43] };

export const quietView = (preferences = {}) =>
  new View({ keys: DEFAULT_BINDINGS, hints: false, ...preferences });

/** Draws a frame, and gives its viewport. */
export const drawn = (world, zoom = 1, view = quietView()) =>
  view.draw(new Canvas(...SCREEN_SIZES[zoom]), world);

/** The cells of a viewport. Columns and rows count from the player's `@`, with rows going up. */
export function cellsIn(viewport, { heroes: [player] }) {
  const { rect, canvas, left, top } = viewport;
  const home = viewport.handSpotOf(player);
  return Array.from({ length: rect.width * rect.height }, (_, at) => {
    const [x, down] = [at % rect.width, Math.floor(at / rect.width)];
    return {
      column: left + x - home.column,
      row: top - down - home.row,
      glyph: canvas.glyphAt(x, rect.top + down),
      ink: canvas.foregroundAt(x, rect.top + down),
      fill: canvas.backgroundAt(x, rect.top + down),
    };
  });
}

/** The cells that are more than lit scenery, and differ from those of `bare`, another state of the world. */
export function cellsAdded(world, bare, zoom = 1) {
  const [cells, plain] = [world, bare].map((state) => cellsIn(drawn(state, zoom), world));
  const isAdded = ({ glyph, ink, fill }, at) =>
    (glyph !== ' ' && !(ink & LIT) && (glyph !== plain[at].glyph || ink !== plain[at].ink)) ||
    (!(fill & LIT) && fill !== 0 && fill !== plain[at].fill);
  return cells.filter(isAdded).map(({ fill: _, ...cell }) => cell);
}

/** A scene with a view that watches it. `frame` gives the 80x24 screen as text. */
export function watched(drawing = undefined, preferences = {}, options = undefined) {
  const { world, player, run } = scene(drawing, options);
  const view = quietView(preferences);
  return {
    world,
    player,
    view,
    run: (lines, afterStep = () => {}) =>
      run(lines, (events) => {
        view.observe(world, events);
        afterStep();
      }),
    frame: () => frameOf(world, view),
  };
}
