// Finds the shape of a large picture, so that the game need not shade its clear margins, or what its solid parts hide.
// `Patch` in src/platform/texture.rs says what the answer means.

/** A picture is judged in this many cells each way, so that every corner is a whole number of 255ths. */
const CELLS = 51;
/** A patch costs four vertices in every frame, so it must spare at least this many texels. */
const LEAST_SAVING = 1500;
const [MOST_BANDS, MOST_SOLIDS] = [12, 8];
const [CLEAR, MIXED, SOLID] = [0, 1, 255];

/** @typedef {number[][]} Grid Rows of cells. */
/** @typedef {number[][]} Corners Four of them, in cells. */

/** @type {<Item>(count: number, item: (index: number) => Item) => Item[]} */
const listOf = (count, item) => Array.from({ length: count }, (_, index) => item(index));

/** @type {(texels: Uint8Array, width: number, height: number) => Grid} */
function gridOf(texels, width, height) {
  /** Each texel that filtering can read from within a cell. @type {(cell: number, side: number) => number[]} */
  const reach = (cell, side) => [Math.floor((cell * (side - 1)) / CELLS), Math.ceil(((cell + 1) * (side - 1)) / CELLS)];
  /** @type {(columns: number[], rows: number[]) => number} */
  const kindOf = ([left, right], [top, foot]) => {
    const first = texels[4 * (top * width + left) + 3];
    if (first !== CLEAR && first !== SOLID) return MIXED;
    for (let y = top; y <= foot; y++) {
      for (let x = left; x <= right; x++) if (texels[4 * (y * width + x) + 3] !== first) return MIXED;
    }
    return first;
  };
  return listOf(CELLS, (row) => listOf(CELLS, (column) => kindOf(reach(column, width), reach(row, height))));
}

/**
 * Bands, one under another, that cover every cell that is not clear. Neighbours share their corners, so no crack can open.
 * @param {Grid} grid
 * @param {number} count
 * @returns {Corners[]}
 */
function bandsAround(grid, count) {
  const isSeen = (/** @type {number} */ kind) => kind !== CLEAR;
  const rowsSeen = grid.map((row) => row.some(isSeen));
  const top = Math.max(0, rowsSeen.indexOf(true));
  const foot = rowsSeen.lastIndexOf(true) + 1;
  const rows = [...new Set(listOf(count + 1, (index) => Math.round(top + ((foot - top) * index) / count)))];
  const rungs = rows.map((row, index) => {
    const beside = grid.slice(rows[index - 1] ?? row, rows[index + 1] ?? row);
    const columns = listOf(CELLS, (column) => beside.some((cells) => isSeen(cells[column])));
    return [[Math.max(0, columns.indexOf(true)), row], [columns.lastIndexOf(true) + 1, row]];
  });
  return rungs.slice(1).map((rung, index) => [...rungs[index], ...rung]);
}

/**
 * Finds the largest rectangle of solid cells, and marks it as used.
 * @param {Grid} grid
 * @returns {{ cells: number, corners: Corners }}
 */
function takeSolid(grid) {
  let best = { cells: 0, left: 0, top: 0, right: 0, foot: 0 };
  const depths = new Uint8Array(CELLS);
  for (let foot = 1; foot <= CELLS; foot++) {
    for (let right = 1; right <= CELLS; right++) {
      let depth = (depths[right - 1] = grid[foot - 1][right - 1] === SOLID ? depths[right - 1] + 1 : 0);
      for (let left = right - 1; left >= 0 && depth > 0; left--) {
        depth = Math.min(depth, depths[left]);
        if (depth * (right - left) > best.cells) best = { cells: depth * (right - left), left, top: foot - depth, right, foot };
      }
    }
  }
  const { cells, left, top, right, foot } = best;
  for (const row of grid.slice(top, foot)) row.fill(MIXED, left, right);
  return { cells, corners: [[left, top], [right, top], [left, foot], [right, foot]] };
}

/**
 * @param {Uint8Array} texels RGBA.
 * @param {number} width
 * @param {number} height
 * @returns {number[]} For each patch, x and y of its four corners in 255ths, and then 1 if it is solid.
 */
export function patchesOf(texels, width, height) {
  const count = Math.min(MOST_BANDS, Math.floor((width * height) / (5 * LEAST_SAVING)));
  if (count === 0) return [];
  const grid = gridOf(texels, width, height);
  // Bands follow an outline better if they cross its longer side.
  const bands =
    height >= width
      ? bandsAround(grid, count)
      : bandsAround(listOf(CELLS, (column) => grid.map((row) => row[column])), count).map((band) => band.map(([y, x]) => [x, y]));
  const solids = [];
  while (solids.length < MOST_SOLIDS) {
    const { cells, corners } = takeSolid(grid);
    if ((cells * width * height) / CELLS ** 2 < LEAST_SAVING) break;
    solids.push(corners);
  }
  return [...bands, ...solids].flatMap((corners, index) => [...corners.flat().map((cells) => (cells * 255) / CELLS), Number(index >= bands.length)]);
}
