// Puts Tiled's XML (maps, tilesets and templates) into the form of its JSON.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { InputError } from '../core/input-error.ts';
import { checkNesting } from './tiled-schema.ts';

const LAYER_TYPES: Readonly<Record<string, string>> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
};

export function tiledOfXml(text: string): Record<string, unknown> {
  const root = rootOf(text);
  if (root.name === 'tileset') return { ...tileset(root), type: 'tileset' };
  const tilesets = all(root, 'tileset').map(tileset);
  if (root.name === 'template')
    return { type: 'template', tileset: tilesets[0], object: all(root, 'object').map(object)[0] };
  if (root.name === 'map') return { ...layer(root), type: 'map', tilesets };
  throw new InputError(
    `it is XML, but not a Tiled map: it begins with <${root.name.slice(0, 40)}>`,
  );
}

function rootOf(text: string): XmlElement {
  try {
    return parseXml(text.replace(/^\s+(?=<\?xml)/, '')).root as XmlElement;
  } catch (error) {
    const [cause] = (error as Error).message.split('\n');
    throw new InputError(
      `not valid XML: ${error instanceof RangeError ? 'nested too deeply' : cause?.slice(0, 200)}`,
    );
  }
}

const all = ({ children }: XmlElement, ...names: string[]): XmlElement[] =>
  children.filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  );

const common = (element: XmlElement): object => ({
  ...element.attributes,
  properties: all(element, 'properties')
    .flatMap((list) => all(list, 'property'))
    .map((property) => ({ ...property.attributes, value: typedValue(property) })),
});

/** XML writes every value as text, in which `false` and `0` would count as something. */
function typedValue({ attributes, text }: XmlElement): unknown {
  const { type, value = text } = attributes;
  if (type === 'bool') return value === 'true' || value === '1';
  if (type === 'int' || type === 'float' || type === 'object') return Number(value);
  // Nothing reads the members of these.
  return type === 'class' || type === 'list' ? {} : value;
}

function layer(element: XmlElement, depth = 0): object {
  const [data] = all(element, 'data');
  const tiles = (holder: XmlElement): unknown =>
    data?.attributes.encoding
      ? holder.text
      : all(holder, 'tile').map(({ attributes }) => attributes.gid ?? 0);
  const chunks = data && all(data, 'chunk');
  return {
    ...common(element),
    ...data?.attributes,
    type: LAYER_TYPES[element.name],
    data: data && !chunks?.length ? tiles(data) : undefined,
    chunks: chunks?.map((chunk) => ({ ...chunk.attributes, data: tiles(chunk) })),
    objects: all(element, 'object').map(object),
    layers: all(element, ...Object.keys(LAYER_TYPES)).map((inner) => {
      checkNesting(depth);
      return layer(inner, depth + 1);
    }),
  };
}

function object(element: XmlElement): object {
  const points = (name: string): object[] | undefined =>
    all(element, name)[0]
      ?.attributes.points?.match(/\S+/g)
      ?.map((pair) => pair.split(','))
      .map(([x, y]) => ({ x, y }));
  const has = (name: string): true | undefined => all(element, name).length > 0 || undefined;
  return {
    ...common(element),
    ellipse: has('ellipse'),
    text: has('text'),
    polygon: points('polygon'),
    polyline: points('polyline'),
  };
}

const tileset = (element: XmlElement): object => ({
  ...common(element),
  tileoffset: all(element, 'tileoffset')[0]?.attributes,
  tiles: all(element, 'tile').map((tile) => {
    const image = all(tile, 'image')[0]?.attributes;
    return {
      ...common(tile),
      image: image?.source,
      imagewidth: image?.width,
      imageheight: image?.height,
      objectgroup: all(tile, 'objectgroup').map((shapes) => layer(shapes))[0],
    };
  }),
});
