// An hour of play in one run, recorded and drawn, as fast as it will go.
// The heap is taken after a collection. It may grow by a fifth, since the recording itself has to.
import { seconds } from '../../../src/core/units.ts';
import { Display } from '../../../src/terminal/display.ts';
import { Canvas } from '../../../src/ui/canvas.ts';
import { View } from '../../../src/ui/view.ts';
import { botRun, endless } from '../inputs.ts';
import { liveBytes, median, megabytes, within } from '../measure.ts';

const MINUTE = seconds(60);
const TICKS_A_FRAME = 4;

export default function memory() {
  const view = new View();
  const canvas = new Canvas(80, 24);
  const display = new Display('neo-blessed');
  const byMinute = [];
  botRun('1', 60 * MINUTE, endless, (world, events) => {
    view.observe(world, events);
    if (world.tick % TICKS_A_FRAME !== 0) return;
    view.draw(canvas, world);
    display.render(canvas, { colours: 256, ascii: false });
    if (world.tick % MINUTE === 0) byMinute[world.tick / MINUTE] = liveBytes();
  });
  const [early, late] = [byMinute.slice(10, 20), byMinute.slice(-10)].map(median);
  return [
    within('Live heap after an hour of bot play', megabytes, late, 'minutes 10 to 20', early, 1.2),
  ];
}
