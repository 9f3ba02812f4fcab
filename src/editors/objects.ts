// What an object of Tiled's, or an entity of LDtk's, is taken for.
import { within } from '../core/input-error.ts';
import {
  endowmentsOf,
  isTile,
  leadsElsewhere,
  likeliest,
  type Meaning,
  meaningOfName,
  meaningOfProperties,
  type Properties,
} from './meanings.ts';
import { label, type Piece, type Shape } from './sketch.ts';

/** A layer, as the things in it see it. */
export interface Setting {
  source: string;
  meaning: Meaning | null;
}

export interface Clues {
  /** Its class, name and tags, the most telling first. */
  names: string[];
  properties: Properties;
  /** What the tile that it is drawn as means, and the name of that tile's picture. */
  tile?: Setting & { picture: string };
}

export function pieceOfObject(
  { names, properties, tile }: Clues,
  layer: Setting,
  form: Shape,
): Piece {
  const own = likeliest([
    ...names.map(meaningOfName),
    meaningOfProperties(properties),
    tile?.meaning ?? null,
  ]);
  // Among the enemies, `Spike` is somebody's name.
  const isMistaken = layer.meaning?.kind === 'enemy' && own?.kind === 'tile';
  let meaning = likeliest([isMistaken ? null : own, layer.meaning]);
  // A picture's name counts where little else is known. One of a wall may be only a picture.
  const pictured = meaningOfName(tile?.picture ?? '');
  if (!own && pictured?.kind === 'scenery') meaning = pictured;
  else if (meaning?.kind !== 'tile' && !isTile(pictured, 'wall'))
    meaning = likeliest([meaning, pictured]);
  if ((!own || own.kind === 'door') && leadsElsewhere(properties)) meaning = { kind: 'exit' };

  const name = names.find((one) => meaningOfName(one)) ?? (names.find(Boolean) || tile?.picture);
  const which = name ? label('object', name) : tile?.source || 'objects with no name';
  const source = `${layer.source}, ${which}`;
  const endowments = meaning?.kind === 'enemy' && within(source, () => endowmentsOf(properties));
  return { source, meaning, isInherited: !own, form, ...endowments };
}
