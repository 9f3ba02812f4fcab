import { machine } from '../../../engine/machines/machine.ts';
import { Tile } from '../../../physics/grid.ts';

/** The footing that goes with each coil. The coil itself is what is seen. */
export const serpentsBack = machine({
  name: "serpent's back",
  description: 'Carries whatever stands on it.',
  flags: Tile.platform,
  speed: 600,
  look: { small: ['  '], large: ['    '], colour: 0x50d0c0 },
});
