// Small files in the editors' formats, and what they come to.
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { loadMap } from '../../src/maps/load-map.ts';
import { openMap } from '../../src/storage/map-files.ts';
import { fileOf, scratch } from './home.ts';

/** Rows of digits, with a dot for 0. */
export const numbersOf = (rows) => [...rows.join('')].map((digit) => Number(digit) || 0);

export const tileLayer = (name, rows) =>
  `<layer name="${name}" width="${rows[0].length}" height="${rows.length}"><data encoding="csv">${numbersOf(rows)}</data></layer>`;

/** Its tiles are 10 pixels wide and high. */
export const tmx = (width, height, body, more = 'orientation="orthogonal"') =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<map ${more} width="${width}" height="${height}" tilewidth="10" tileheight="10">${body}</map>`;

/** Writes the files in one folder, and opens the first. */
export async function opened(files, wishes) {
  const folder = scratch();
  const [path] = Object.entries(files).map(([name, content]) =>
    fileOf(name, typeof content === 'string' ? content : JSON.stringify(content), folder),
  );
  return openedAt(path, wishes);
}

export async function openedAt(path, wishes) {
  const { source, ...rest } = await openMap(path, wishes);
  const { level } = loadMap(source);
  return { ...rest, level, rows: rowsOf(level) };
}

function rowsOf(level) {
  const marks = level.marks.map((mark) => (mark === ' ' ? '.' : mark));
  const put = (cells, mark) => {
    for (const cell of cells)
      marks[cell.y * level.width + cell.x] = mark ?? ENEMIES[cell.type].letter;
  };
  put(level.enemies);
  put(level.coins, '$');
  put(level.lootSpots, '!');
  put(level.chests, 'C');
  put(level.exits, '>');
  put([level.spawn], '@');
  return marks
    .join('')
    .match(new RegExp(`.{${level.width}}`, 'g'))
    .reverse();
}

/** The message of the refusal, without the folder. */
export const refusal = (files, wishes) =>
  opened(files, wishes).then(
    () => 'it was accepted',
    (error) => `${error.constructor.name} ${error.message.replace(/^\S*[\\/]/, '')}`,
  );

/** An object of Tiled's, with its place and size in tiles. */
export function object(
  name,
  x,
  y,
  { size = [], id, properties = {}, line, polygon, ...more } = {},
) {
  const [width, height] = size.map((tiles) => 10 * tiles);
  const attributes = Object.entries({ id, name, x: 10 * x, y: 10 * y, width, height, ...more })
    .flatMap(([key, value]) => (value === undefined ? [] : `${key}="${value}"`))
    .join(' ');
  const listed = Object.entries(properties).map(([key, value]) =>
    value.id
      ? `<property name="${key}" type="object" value="${value.id}"/>`
      : `<property name="${key}" value="${value}"/>`,
  );
  const points = (line ?? polygon)?.map((point) => point.map((tiles) => 10 * tiles)).join(' ');
  const shape = points ? `<${line ? 'polyline' : 'polygon'} points="${points}"/>` : '';
  return `<object ${attributes}><properties>${listed.join('')}</properties>${shape}</object>`;
}

export const objectLayer = (name, ...objects) =>
  `<objectgroup name="${name}">${objects.join('')}</objectgroup>`;

/** An entity of LDtk's, by its top left tile. A tile is 10 pixels. */
export const entity = (name, x, y, { size: [width, height] = [1, 1], iid, ...fields } = {}) => ({
  __identifier: name,
  iid,
  px: [10 * x, 10 * y],
  width: 10 * width,
  height: 10 * height,
  fieldInstances: Object.entries(fields).map(([__identifier, __value]) => ({
    __identifier,
    __value,
  })),
});

/** Its `iid` is its name. */
export function ldtkLevel(identifier, rows, entityInstances = [], more = {}) {
  const grid = { __cWid: rows[0].length, __cHei: rows.length, __gridSize: 10 };
  return {
    identifier,
    iid: identifier,
    pxWid: 10 * grid.__cWid,
    pxHei: 10 * grid.__cHei,
    layerInstances: [
      { __identifier: 'Things', __type: 'Entities', ...grid, entityInstances },
      { __identifier: 'Collision', __type: 'IntGrid', ...grid, intGridCsv: numbersOf(rows) },
    ],
    ...more,
  };
}

export const ldtk = (...levels) => ({ defs: {}, levels });
