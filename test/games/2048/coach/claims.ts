import { type Board, type Direction, rowsOf } from '../../../../source/engine/board';

// Every kind of reason, with a check of what it says. The rules are written again here, on plain rows of numbers,
// so that a fault in the coach's reading of a board cannot hide in both.

type Grid = number[][];

const moveNames = ['Left', 'Right', 'Up', 'Down'];
const transpose = (grid: Grid): Grid => grid[0].map((_, column) => grid.map((row) => row[column]));
const mirror = (grid: Grid): Grid => grid.map((row) => row.toReversed());
const lines = (grid: Grid): Grid => [...grid, ...transpose(grid)];
const count = (grid: Grid, tile: number): number => grid.flat().filter((value) => value === tile).length;

function play(grid: Grid, move: string, joined: number[] = []): Grid {
  if (move === 'Right') return mirror(play(mirror(grid), 'Left', joined));
  if (move !== 'Left') return transpose(play(transpose(grid), move === 'Up' ? 'Left' : 'Right', joined));
  return grid.map((row) => {
    const tiles = row.filter(Boolean);
    for (let place = 0; place < tiles.length - 1; place++) {
      if (tiles[place] !== tiles[place + 1]) continue;
      joined.push(tiles[place]);
      tiles.splice(place, 2, 2 * tiles[place]);
    }
    return row.map((_, place) => tiles[place] ?? 0);
  });
}

function joins(grid: Grid, move: string): number[] {
  const joined: number[] = [];
  play(grid, move, joined);
  return joined;
}

const legal = (grid: Grid) => moveNames.filter((move) => play(grid, move).join() !== grid.join());
const linedUp = (grid: Grid, tile: number) => moveNames.some((move) => joins(grid, move).includes(tile));
const ready = (grid: Grid) => Math.max(...moveNames.map((move) => joins(grid, move).length));
const corners = (grid: Grid) => [grid[0], grid.at(-1)!].flatMap((row) => [row[0], row.at(-1)!]);
const edges = (grid: Grid): Record<string, number[]> => ({
  'top row': grid[0],
  'bottom row': grid.at(-1)!,
  'left column': transpose(grid)[0],
  'right column': transpose(grid).at(-1)!,
});
const onEdge = (grid: Grid, tile: number) => Object.values(edges(grid)).flat().includes(tile);
const inMiddle = (grid: Grid, tile: number) => count(grid, tile) > 0 && !onEdge(grid, tile);
const hasRun = (grid: Grid, ...tiles: number[]) =>
  lines(grid).some((line) => [line, line.toReversed()].some((way) => `,${way},`.includes(`,${tiles},`)));
const gaps = (grid: Grid) => grid.flatMap((row, y) => row.flatMap((tile, x) => (tile ? [] : [{ x, y }])));
const around = (grid: Grid, { x, y }) =>
  [grid[y][x - 1], grid[y][x + 1], grid[y - 1]?.[x], grid[y + 1]?.[x]].filter((tile) => tile !== undefined);
const hasPocket = (grid: Grid) => gaps(grid).some((gap) => Math.min(...around(grid, gap)) >= 8);
const isShutIn = (grid: Grid, small: number, big: number) =>
  lines(grid).some((line) =>
    [line, line.toReversed()].some(([first, second]) => first === small && second === big),
  );
const placesOf = (grid: Grid, tile: number) =>
  grid.flatMap((row, y) => row.flatMap((value, x) => (value === tile ? [{ x, y }] : [])));
const apart = (grid: Grid, tile: number, other: number) =>
  Math.min(
    ...placesOf(grid, tile).flatMap((a) =>
      placesOf(grid, other).map((b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)),
    ),
  );
const canChain = (grid: Grid, from: number, to: number): boolean =>
  from === to ||
  moveNames.some((move) => joins(grid, move).includes(from) && canChain(play(grid, move), 2 * from, to));

/** The patterns of all kinds, each with whether the sentence is true of this board and move. */
function claimsAbout(board: Board, move: string, twos: number, order: readonly string[]) {
  const before = rowsOf(board);
  const after = play(before, move);
  const afterOf = (other: string) => play(before, other);
  const rivals = order.filter((other) => other !== move).map(afterOf);

  const mean = (grid: Grid, valueOf): number =>
    gaps(grid)
      .flatMap((gap) =>
        [2, 4].map((tile) => {
          const odds = (tile === 2 ? twos : 100 - twos) / 100 / count(grid, 0);
          return odds * Number(valueOf(grid.with(gap.y, grid[gap.y].with(gap.x, tile)), tile, gap));
        }),
      )
      .reduce((sum, part) => sum + part);
  const stuck = (grid: Grid, moves: number): number =>
    count(grid, 0) > moves
      ? 0
      : mean(grid, (next) =>
          legal(next).reduce((least, way) => least && Math.min(least, stuck(play(next, way), moves - 1)), 1),
        );
  const forced = (grid: Grid, tile: number) =>
    mean(
      grid,
      (next) =>
        legal(next).length > 0 && legal(next).every((way) => Math.max(...corners(play(next, way))) < tile),
    );
  const match = (grid: Grid) => mean(grid, (next, tile, gap) => around(next, gap).includes(tile));
  const is = (chance: number, percent: number) =>
    Math.abs(100 * chance - percent) < (percent === 100 ? 1e-6 : 1);

  // In a pattern, # is a number, with its article if it has one, @ a move, and ~ an edge.
  return {
    'is the only move': () => legal(before).join() === move,
    'ends the game at once': () => is(stuck(after, 1), 100),
    '(?:ends the game if the new tile is|is best, though a new) #(?: ends the game)?: #% chance': (
      tile,
      percent,
    ) =>
      is(stuck(after, 1), percent) &&
      is(
        mean(after, (next, added) => added === tile && !legal(next).length),
        percent,
      ),
    'is the only move that cannot end the game at once': () =>
      stuck(after, 1) === 0 && rivals.every((rival) => stuck(rival, 1) > 0),
    'gets you stuck within # moves': (moves) => is(stuck(after, moves), 100),
    'leaves #% chance of being stuck within # moves': (percent, moves) => is(stuck(after, moves), percent),
    'avoids the dead end that @ risks within # moves': (other, moves) =>
      stuck(after, moves) === 0 && stuck(afterOf(other), moves) > 0,
    'is less likely than @ to get you stuck within # moves': (other, moves) =>
      stuck(after, moves) < stuck(afterOf(other), moves),

    'keeps # in its corner': (tile) =>
      corners(before).some((value, place) => value === tile && corners(after)[place] === tile),
    'puts # in a corner': (tile) =>
      corners(after).some((value, place) => value === tile && corners(before)[place] !== tile),
    '(?:is safe for now, but )?pulls # out of its corner': (tile) =>
      corners(before).includes(tile) && Math.max(...corners(after)) < tile,
    'is best, though it pulls # out of its corner': (tile) =>
      move === order[0] && corners(before).includes(tile) && Math.max(...corners(after)) < tile,
    'leaves # out of the corner; @ puts it there': (tile, other) =>
      ![...corners(before), ...corners(after)].includes(tile) && corners(afterOf(other)).includes(tile),
    'leaves #% chance that # must leave its corner next': (percent, tile) =>
      corners(after).includes(tile) && is(forced(after, tile), percent),
    'is less likely than @ to force # out of its corner': (other, tile) =>
      corners(after).includes(tile) && forced(after, tile) < forced(afterOf(other), tile),
    'pulls # into the middle of the board': (tile) => onEdge(before, tile) && inMiddle(after, tile),
    'leaves # in the middle; @ takes it to an edge': (tile, other) =>
      inMiddle(before, tile) && inMiddle(after, tile) && onEdge(afterOf(other), tile),
    'brings # to the ~': (tile, edge) =>
      !edges(before)[edge].includes(tile) && edges(after)[edge].includes(tile),
    'keeps # on the ~': (tile, edge) =>
      edges(before)[edge].includes(tile) && edges(after)[edge].includes(tile),
    '(?:is safe for now, but )?pulls # off the ~(?:, letting a new tile behind it)?': (tile, edge) =>
      edges(before)[edge].some((value, place) => value === tile && edges(after)[edge][place] === 0),
    '(fills|keeps) the ~(?: full)?, so that it cannot slip': (verb, edge) =>
      edges(before)[edge].includes(0) === (verb === 'fills') &&
      !edges(after)[edge].includes(0) &&
      legal([edges(after)[edge]]).length === 0,
    'leaves a gap in the ~, so that it can slip': (edge) =>
      edges(after)[edge].includes(0) && legal([edges(after)[edge]]).length > 0,
    'traps # between #(?: and #)?': (tile, one, other = one) =>
      !hasRun(before, one, tile, other) && hasRun(after, one, tile, other),
    'leaves # trapped between #(?: and #)?': (tile, one, other = one) =>
      hasRun(before, one, tile, other) && hasRun(after, one, tile, other),
    'avoids having # trapped between #(?: and #)?': (tile, one, other = one) =>
      !hasRun(after, one, tile, other) && rivals.some((rival) => hasRun(rival, one, tile, other)),
    'leaves a gap where a new tile would be boxed in by bigger ones': () => hasPocket(after),
    'leaves no gap where a new tile would be boxed in': () => !hasPocket(after),
    'shuts # in behind #, where it is hard to join': (small, big) => isShutIn(after, small, big),
    'keeps # from being shut in behind #': (small, big) =>
      count(after, small) > 0 && rivals.some((rival) => isShutIn(rival, small, big)),
    'leaves # nearer to # than @ does': (tile, next, other) =>
      apart(after, tile, next) < apart(afterOf(other), tile, next),
    'leaves # too far from #; @ has it nearer': (tile, next, other) =>
      apart(after, tile, next) > apart(afterOf(other), tile, next),
    '(brings|keeps) # next to #': (verb, one, other) =>
      hasRun(before, one, other) === (verb === 'keeps') && hasRun(after, one, other),
    'takes # away from #': (one, other) => hasRun(before, one, other) && !hasRun(after, one, other),
    'does not bring # next to #, as @ does': (one, next, other) =>
      !hasRun(after, one, next) && hasRun(afterOf(other), one, next),

    '(?:makes room by joining|joins) #': (tile) => joins(before, move).includes(tile),
    'puts off joining #': (tile) =>
      linedUp(before, tile) && !joins(before, move).includes(tile) && linedUp(after, tile),
    'splits up #(?:, which @ joins)?': (tile, other) =>
      linedUp(before, tile) &&
      !joins(before, move).includes(tile) &&
      !linedUp(after, tile) &&
      (!other || joins(before, other).includes(tile)),
    'lines up # to join next': (tile) => !linedUp(before, tile) && linedUp(after, tile),
    'keeps # lined up': (tile) => linedUp(before, tile) && linedUp(after, tile),
    'does not line up #, as @ does': (tile, other) => !linedUp(after, tile) && linedUp(afterOf(other), tile),
    'leaves # apart; @ lines them up': (tile, other) =>
      count(after, tile) >= 2 && !linedUp(after, tile) && linedUp(afterOf(other), tile),
    'sets up a chain of joins, from # to #': (from, to) => to >= 4 * from && canChain(after, from, to),
    'misses a chain from # to #, which @ sets up': (from, to, other) =>
      canChain(afterOf(other), from, to) && !canChain(after, from, to),
    'makes room by joining # pairs': (pairs) => joins(before, move).length === pairs,
    'joins (?:nothing|only # pairs?); @ makes room by joining # pairs?': (pairs = 0, other, more) =>
      joins(before, move).length === pairs && joins(before, other).length === more && more > pairs,
    'leaves # pairs? ready to join next': (pairs) => ready(after) === pairs,
    'leaves (?:no|only #) pairs? ready to join; @ leaves #': (pairs = 0, other, more) =>
      ready(after) === pairs && ready(afterOf(other)) === more && more > pairs,
    'gives the new tile (?:only )?#% chance to land by an equal one': (percent) => is(match(after), percent),
    'leaves the new tile no cell beside an equal one': () => match(after) === 0,

    'leaves an easier board than @': (other) => move === order[0] && other === order[1],
    'leaves a harder board than @': (other) => other === order[0] && other !== move,
    'is about as good as @': (other) => other === order[0] && other !== move,
    'and @ are about equal': (other) => move === order[0] && other === order[1],
    'will do: the moves are all about equal': () => move === order[0],
  };
}

const numberWords = ['one', 'two', 'three', 'four'];
const nameOf = (move: Direction) => moveNames.find((name) => name.startsWith(move))!;

export const kinds = Object.keys(claimsAbout({ columns: 1, rows: 1, cells: [0] }, 'Left', 0, []));

const patterns = kinds.map((kind) => {
  const source = kind
    .replaceAll('#', `(?:the |an? )?(?:two )?(\\d+|${numberWords.join('|')})s?`)
    .replaceAll('@', `(${moveNames.join('|')})`)
    .replaceAll('~', '(\\w+ (?:row|column))');
  return new RegExp(`^(\\w+) ${source}\\.$`);
});

/** `order` is the legal moves, best first. Gives nothing for a sentence of no known kind. */
export function check(
  reason: string,
  board: Board,
  move: Direction,
  twos: number,
  order: readonly Direction[],
): { kind: string; isTrue: boolean } | undefined {
  const index = patterns.findIndex((pattern) => pattern.test(reason));
  if (index < 0) return undefined;
  const [, name, ...words] = patterns[index].exec(reason)!;
  const values = words.map((word) => numberWords.indexOf(word) + 1 || Number(word) || word);
  const claim = claimsAbout(board, nameOf(move), twos, order.map(nameOf))[kinds[index]];

  const grids = [rowsOf(board), ...order.map((other) => play(rowsOf(board), nameOf(other)))];
  const arePairsWhole = [...reason.matchAll(/the two (\d+)s/g)].every(([, tile]) =>
    grids.some((grid) => count(grid, Number(tile)) === 2),
  );
  return { kind: kinds[index], isTrue: name === nameOf(move) && arePairsWhole && claim(...values) };
}
