// The campaign that comes with the game, to play or to race.

import { RULES_VERSION } from '../../../engine/world.ts';
import { shippedFiles } from '../../../maps/assets.ts';
import { OWN_CAMPAIGN, ownCampaign } from '../../../maps/own-campaign.ts';
import type { App } from '../../app/app.ts';
import { Ink } from '../../palette.ts';
import { clockTime } from '../../text/wording.ts';
import { Menu, orNotice, paragraph, plain, type Row } from '../../widgets/menu.ts';
import { race } from './scores.ts';

const ABOUT =
  'Five short levels against the clock. Each has a plain way through, and a far quicker one.';
/** One seed for everyone, so that times compare. */
const SEED = '1';

export async function openCampaignMenu(app: App): Promise<void> {
  const lastDepth = shippedFiles(OWN_CAMPAIGN).length;
  const [best] = (await app.store.scores())
    .filter(
      ({ map, outcome, rules }) =>
        map === OWN_CAMPAIGN && outcome === 'won' && rules === RULES_VERSION,
    )
    // One that began at a later level ends less deep.
    .filter(({ depth, players, helped }) => depth === lastDepth && players === 1 && !helped)
    .sort((a, b) => a.ticks - b.ticks);
  const { kit, vice } = app.progress;
  const play: Row = {
    ...plain('Play'),
    choose: () => app.go.newRun({ seed: SEED, depth: 1, kit, vice, map: ownCampaign() }),
  };
  const raceBest: Row = best
    ? {
        ...plain('Race your best'),
        value: [[clockTime(best.ticks), Ink.gold]],
        choose: () => void race(app, best).catch(orNotice(app, 'Cannot race')),
      }
    : plain('Finish it once, and you can race your own ghost.', Ink.faint);
  app.open(
    new Menu(app, {
      title: 'Campaign: the Works',
      width: 56,
      keys: 'Enter begin, Esc back',
      rows: (width) => [...paragraph(ABOUT, width), plain(''), play, raceBest],
    }),
  );
}
