import { parseJson } from '../core/json.ts';
import { isXml } from '../maps/load-map.ts';

/** Tiled saves any of its files as either XML or JSON. The XML library is loaded only for XML. */
export const parseDocument = async (text: string): Promise<unknown> =>
  isXml(text) ? (await import('./tiled-xml.ts')).tiledOfXml(text) : parseJson(text);
