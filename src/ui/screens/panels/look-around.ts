import type { Screen, Station } from '../../app/station.ts';
import { keyLine } from '../../hud/key-line.ts';
import { inHand } from '../../input/pad-names.ts';
import { isClick } from '../../input/reports.ts';
import { Ink } from '../../palette.ts';

/** A pause with no panel in the way of the pointer. */
export const lookAround = (app: Station): Screen => ({
  covers: () => false,
  onKey: ({ phase }) => phase === 'press' && app.close(),
  onMouse: (mouse) => isClick(mouse) && app.close(),
  draw(canvas) {
    canvas.clearRows(canvas.height - 1, 1, Ink.black);
    canvas.spans(
      1,
      canvas.height - 1,
      keyLine(inHand(app, 'Point at a thing to inspect it, Click to go back', 'Esc back')),
    );
  },
});
