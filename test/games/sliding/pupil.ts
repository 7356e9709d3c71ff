// A simulated pupil, who knows the sentences of the course and nothing else. It imports nothing. Where the lessons
// leave a choice, `choose` makes it.

/** Each rule below rests on one of these, word for word. */
export const knows = {
  walk: 'Walk it there the shortest way round 1, so that 1 stays put.',
  slide: 'Then slide 1 into the gap.',
  row: 'Fill the top row from the left, up to its last two.',
  bring:
    'Move a tile one cell nearer home, by the side that the gap gets to first. Repeat until it is there.',
  spare: 'Never walk the gap through finished tiles.',
  pair: "Put 3 in the corner. Keep it there, and bring 4 under it. Walk the gap round both to 3's place. Slide 3 left and 4 up.",
  swapped: "If 4 is in 3's place, or shuts the gap in there, take 4 two rows down and start again.",
  column: 'A column is a row on its side. Fill it from the top.',
  end: 'In the last 2×2, bring 3 home. Then walk the gap to the last corner.',
  order: 'Of what is left, do the top row, or the left column if that is shorter, until only a 2×2 remains.',
};

/** The pupil's moves on a board, named by the way that the tile goes. */
export function solveAsPupil({ columns, rows, cells: dealt }, choose = (options) => options[0]) {
  const cells = [...dealt];
  const moves = [];
  const finished = [];
  const at = (x, y) => y * columns + x;
  const where = (tile) => cells.indexOf(tile);
  const apart = (a, b) =>
    Math.abs((a % columns) - (b % columns)) + Math.abs(Math.floor(a / columns) - Math.floor(b / columns));
  const around = (cell) =>
    [cell - 1, cell + 1, cell - columns, cell + columns].filter(
      (other) => other in cells && apart(cell, other) === 1,
    );

  function slide(cell) {
    const gap = where(0);
    if (apart(cell, gap) !== 1) throw new Error('That tile is not beside the gap.');
    moves.push({ 1: 'L', [-1]: 'R', [columns]: 'U', [-columns]: 'D' }[cell - gap]);
    [cells[gap], cells[cell]] = [cells[cell], 0];
  }

  // walk, spare
  function walk(sides, kept) {
    const seen = new Set([...finished, ...kept, where(0)]);
    let paths = [[where(0)]];
    while (!paths.some((path) => sides.includes(path.at(-1)))) {
      if (paths.length === 0) throw new Error(`The pupil is stuck on ${cells.join(' ')}`);
      const longer = paths.flatMap((path) => around(path.at(-1)).map((cell) => [...path, cell]));
      const fresh = new Set(longer.map((path) => path.at(-1)).filter((cell) => !seen.has(cell)));
      paths = [...fresh].map((cell) => choose(longer.filter((path) => path.at(-1) === cell)));
      fresh.forEach((cell) => seen.add(cell));
    }
    choose(paths.filter((path) => sides.includes(path.at(-1))))
      .slice(1)
      .forEach(slide);
  }

  // bring, slide
  function bring(tile, goal, kept = [], isDone = () => false) {
    while (where(tile) !== goal && !isDone()) {
      const cell = where(tile);
      const nearer = around(cell).filter((side) => apart(side, goal) < apart(cell, goal));
      walk(nearer, [...kept, cell]);
      if (!isDone()) slide(cell);
    }
  }

  // row, column, pair, swapped
  function fill(line, down) {
    for (const cell of line.slice(0, -2)) {
      bring(cell + 1, cell);
      finished.push(cell);
    }
    const [place, corner] = line.slice(-2);
    const [three, four] = [place + 1, corner + 1];
    const isDone = () => where(three) === place && where(four) === corner;
    const isLastSlide = () => where(three) === place && where(0) === corner && where(four) === corner + down;
    bring(three, corner, [], () => isDone() || isLastSlide());
    if (isLastSlide()) slide(corner + down);
    if (!isDone()) {
      if (where(four) === place || (where(0) === place && where(four) === place + down)) {
        bring(four, place + 2 * down);
        bring(three, corner);
      }
      bring(four, corner + down, [corner]);
      walk([place], [corner, corner + down]);
      slide(corner);
      slide(corner + down);
    }
    finished.push(place, corner);
  }

  // order, end
  let [left, top] = [0, 0];
  while (columns - left > 2 || rows - top > 2) {
    const row = Array.from({ length: columns - left }, (_, x) => at(left + x, top));
    const column = Array.from({ length: rows - top }, (_, y) => at(left, top + y));
    if (column.length < row.length) {
      fill(column, 1);
      left++;
    } else {
      fill(row, columns);
      top++;
    }
  }
  bring(at(left, top) + 1, at(left, top));
  walk([cells.length - 1], [at(left, top)]);
  return moves;
}
