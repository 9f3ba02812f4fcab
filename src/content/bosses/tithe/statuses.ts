import { seconds } from '../../../core/units.ts';
import { status } from '../../../engine/effects/effect.ts';

export const overdrawn = status({
  name: 'Overdrawn',
  description: 'The far pan is in the acid, and the Tithe hangs helpless beside the near one.',
  look: { colour: 0xf0d070, sign: 'HELPLESS', particles: { glyphs: '$*', drift: 'circle' } },
  // A boss feels a status for half of its time.
  lasts: seconds(11),
});
