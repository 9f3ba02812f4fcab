import { seconds } from '../../../core/units.ts';
import { status } from '../../../engine/effects/effect.ts';

export const beached = status({
  name: 'Stranded',
  description: 'The Undertow lies on the grate, and can only thrash, until the water is back.',
  look: { colour: 0xf0d070, sign: 'STRANDED', particles: { glyphs: ",'", drift: 'fall' } },
  // A boss feels a status for half of its time.
  lasts: seconds(14),
});
