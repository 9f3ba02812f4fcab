// A whole lit frame, from the world to escape codes, beside the same scene through rot.js.
// It is the tour at zoom 2, on the frames with eight or more lights in view. rot.js is handed the
// glyphs, actors and lamps, keeps its shadows and draws only changed cells. It adds up the light in
// every frame, where the game does so only when a repaint is due. CPU time.
import { cellOf } from '../../../src/core/units.ts';
import { Tile, tileAt } from '../../../src/physics/grid.ts';
import { Display } from '../../../src/terminal/display.ts';
import { Canvas } from '../../../src/ui/canvas.ts';
import { blueOf, greenOf, LIT, redOf } from '../../../src/ui/colour.ts';
import { View } from '../../../src/ui/view.ts';
import { botRun, TOUR_TICKS, tour } from '../inputs.ts';
import { apart, cpuTime, faster, ms, peer, rounded } from '../measure.ts';

const [WIDTH, HEIGHT] = [200, 60];
const FEWEST_LIGHTS = 8;
const SIGHT = 25;
const AMBIENT = [48, 56, 88];
const ROCK = { ink: [96, 88, 78], fill: [180, 168, 152] };
const AIR = { ink: [224, 160, 96], fill: [84, 68, 60] };

const channelsOf = (colour) => [redOf(colour), greenOf(colour), blueOf(colour)];

function vitium(onText) {
  const [view, canvas, display] = [
    new View(),
    new Canvas(WIDTH, HEIGHT),
    new Display('neo-blessed'),
  ];
  return (world, events) => {
    view.observe(world, events);
    view.draw(canvas, world);
    onText(display.render(canvas, { colours: 'true', ascii: false }));
  };
}

/**
 * It is handed each frame's glyphs, actors and lamps for nothing. It keeps its field of view until
 * the player moves, keeps each lamp's shadows, and is given only the cells that have changed.
 */
function rot(onText) {
  const { Color, Display: RotDisplay, FOV, Lighting } = peer('rot-js');
  Object.assign(process.stdout, { columns: WIDTH, rows: HEIGHT, write: onText });
  const display = new RotDisplay({ layout: 'term', width: WIDTH, height: HEIGHT });
  display._backend.schedule = () => {};
  const shown = Array.from({ length: WIDTH * HEIGHT }, () => []);
  let floor = null;

  function enter(level) {
    const fov = new FOV.RecursiveShadowcasting((x, y) => !(tileAt(level, x, y) & Tile.solid));
    const lighting = new Lighting(() => 0, { range: 9 }).setFOV(fov);
    return { level, fov, lighting, eye: '', seen: new Set(), known: new Set() };
  }

  function shade(world, lamps) {
    const { level, fov, lighting, seen, known } = floor;
    const keyOf = (x, y) => y * level.width + x;
    const eye = cellOf(world.heroes[0]);
    if (floor.eye !== keyOf(eye.x, eye.y)) {
      floor.eye = keyOf(eye.x, eye.y);
      seen.clear();
      fov.compute(eye.x, eye.y, SIGHT, (x, y) => seen.add(keyOf(x, y)) && known.add(keyOf(x, y)));
    }
    lighting.clearLights();
    for (const { x, y, light, power } of lamps)
      lighting.setLight(
        x,
        y,
        channelsOf(light.colour).map((level) => level * power),
      );
    const lit = new Map();
    lighting.compute((x, y, colour) => lit.set(keyOf(x, y), colour));
    const shades = new Map();
    return (x, y) => {
      const key = keyOf(x, y);
      if (!shades.has(key)) {
        const base = tileAt(level, x, y) & Tile.solid ? ROCK : AIR;
        const dim = known.has(key) ? AMBIENT : [0, 0, 0];
        const light = seen.has(key) ? Color.add(AMBIENT, lit.get(key) ?? [0, 0, 0]) : dim;
        shades.set(
          key,
          [base.ink, base.fill].map((own) => Color.toRGB(Color.multiply(own, light))),
        );
      }
      return shades.get(key);
    };
  }

  return (world, _events, { canvas, rect, left, top, zoom }, lamps) => {
    if (floor?.level !== world.level) floor = enter(world.level);
    const shadeOf = shade(world, lamps);
    for (let at = 0; at < shown.length; at++) {
      const [x, y] = [at % WIDTH, Math.floor(at / WIDTH)];
      const [ink, fill] = [canvas.foregrounds[at], canvas.backgrounds[at]];
      const isWorld = y >= rect.top && y < rect.top + rect.height;
      const lit = isWorld && shadeOf((left + x) >> zoom, (top - y + rect.top) >> (zoom - 1));
      const glyph = String.fromCharCode(canvas.glyphs[at]);
      const fg = lit && (ink & LIT || ink === 0) ? lit[0] : Color.toRGB(channelsOf(ink));
      const bg = lit && (fill & LIT || fill === 0) ? lit[1] : Color.toRGB(channelsOf(fill));
      const last = shown[at];
      if (glyph === last[0] && fg === last[1] && bg === last[2]) continue;
      shown[at] = [glyph, fg, bg];
      display.draw(x, y, glyph, fg, bg);
    }
    display._tick();
  };
}

const WAYS = { Vitium: vitium, 'rot.js': rot };

/** The tour is drawn twice, and the second time its frames with enough lights in view are timed. */
export function measure(name) {
  let bytes = 0;
  const total = { cost: 0, bytes: 0, frames: 0, lights: 0 };
  const draw = WAYS[name]((text) => {
    bytes += text.length;
  });
  for (const isTimed of [false, true]) {
    const [scout, canvas] = [new View(), new Canvas(WIDTH, HEIGHT)];
    botRun('1', TOUR_TICKS, tour, (world, events) => {
      scout.observe(world, events);
      const viewport = scout.draw(canvas, world);
      const { lamps } = scout.scene;
      const { zoom } = viewport;
      const lights = lamps.filter(({ x, y }) => viewport.shows(2 * zoom * x, zoom * y)).length;
      bytes = 0;
      const cost = cpuTime(() => draw(world, events, viewport, lamps));
      if (!isTimed || lights < FEWEST_LIGHTS) return;
      for (const [key, value] of Object.entries({ cost, bytes, lights, frames: 1 }))
        total[key] += value;
    });
  }
  const { frames } = total;
  return {
    cost: total.cost / frames,
    bytes: total.bytes / frames,
    lights: total.lights / frames,
    frames,
  };
}

export default function lighting() {
  const [ours, theirs] = Object.keys(WAYS).map((name) => apart('lighting', 'measure', name));
  return [
    faster(`A whole lit frame, ${WIDTH}x${HEIGHT}`, ms, ours.cost, 'rot.js', theirs.cost, 12),
    {
      'Lit frames timed': rounded(ours.frames),
      'Lights in view, on average': rounded(ours.lights),
      'Bytes a frame: Vitium, 24-bit': rounded(ours.bytes),
      'rot.js, 216 colours': rounded(theirs.bytes),
    },
  ];
}
