import { shippedFiles, shippedMap } from './assets.ts';
import { packCampaign } from './campaign.ts';
import { inNaturalOrder } from './level-names.ts';
import { type MapSource, nameOfFile } from './load-map.ts';

/** The folder, in `maps`, of the campaign that comes with the game. */
export const OWN_CAMPAIGN = 'works';

export const ownCampaign = (): MapSource =>
  packCampaign({
    name: OWN_CAMPAIGN,
    levels: inNaturalOrder(shippedFiles(OWN_CAMPAIGN), nameOfFile).map((file) => ({
      id: nameOfFile(file),
      file,
      text: shippedMap(`${OWN_CAMPAIGN}/${file}`),
      isFromEditor: false,
    })),
  });
