import { expect, it } from 'vitest';
import { directionNames, placeOf, square } from '../../../../source/engine/board';
import { methodTip } from '../../../../source/games/sliding/coach/explain';
import { isFilled, methodMove, solveByMethod, stepsFor } from '../../../../source/games/sliding/coach/method';
import { isSolved, movingCell, solvedBoard } from '../../../../source/games/sliding/tiles';
import { boardFrom, boardsByDistance, play, seededBoards, shapeOf } from './helpers';

/** Asks again after every move, and checks that no finished tile ever moves. */
function follow(start, hidden = []) {
  const tips = [];
  const finished = new Set();
  let board = start;
  for (let tip = methodTip(board, hidden); tip; tip = methodTip(board, hidden)) {
    if (finished.has(movingCell(board, tip.move))) throw new Error(`A finished tile moves on ${board.cells}`);
    if (tips.push({ ...tip, board }) > 4000) throw new Error(`The method circles on ${board.cells}`);
    board = play(board, [tip.move]);
    if (isFilled(board, tip.homes)) tip.homes.forEach((home) => finished.add(home));
  }
  expect(isSolved(board)).toBe(true);
  return tips;
}

const distinct = (texts) => texts.filter((text, index) => text !== texts[index - 1]);

it('solves every shape without disturbing finished tiles', () => {
  for (let columns = 2; columns <= 10; columns++) {
    for (let rows = 2; rows <= 10; rows++)
      expect(follow(seededBoards({ columns, rows }, 1)[0])).not.toEqual([]);
  }
});

it.each(['2x2', '2x3', '3x2'])('solves every %s board', (size) => {
  for (const board of boardsByDistance(solvedBoard(shapeOf(size))).flat()) follow(board);
});

// A step looks only at the gap and its own tiles, so their placings are all the positions that it can meet.
it.each(['4x4', '2x5', '5x2', '3x4'])(
  'never circles in a step on %s, whichever of its moves is played',
  (size) => {
    const shape = shapeOf(size);
    const { cells } = solvedBoard(shape);
    for (const step of stepsFor(shape, (lines) => lines[0]).slice(0, -1)) {
      const pieces = [0, ...step.homes.map((home) => home + 1)];
      const open = [...cells.keys()].filter((cell) => !step.finished.includes(cell));
      const ends = new Map();
      const visit = (board) => {
        const key = String(pieces.map((piece) => board.cells.indexOf(piece)));
        if (ends.get(key) === false) throw new Error(`The method circles on ${board.cells}`);
        if (ends.has(key)) return;
        ends.set(key, false);
        for (const move of methodMove(board, [step])?.moves ?? []) visit(play(board, [move]));
        ends.set(key, isFilled(board, step.finished));
      };
      const placings = pieces.reduce(
        (some) =>
          some.flatMap((taken) => open.flatMap((cell) => (taken.includes(cell) ? [] : [[...taken, cell]]))),
        [[]],
      );
      for (const placing of placings)
        visit({
          ...shape,
          cells: cells.map((tile, cell) =>
            open.includes(cell) ? (pieces[placing.indexOf(cell)] ?? 99) : tile,
          ),
        });
      expect([...ends.values()].filter(Boolean)).toHaveLength(placings.length);
    }
  },
);

it('goes row, then column', () => {
  expect(distinct(follow(boardFrom('13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2')).map(({ goal }) => goal)))
    .toMatchInlineSnapshot(`
    [
      "Bring 1 home",
      "Bring 2 home",
      "Bring 3 and 4 in together",
      "Bring 5 home",
      "Bring 9 and 13 in together",
      "Bring 6 home",
      "Bring 7 and 8 in together",
      "Bring 10 and 14 in together",
      "Turn 11, 12 and 15 into place",
    ]
  `);
});

it('puts a swapped pair right, and says how', () => {
  const tips = follow(boardFrom('1 2 4 3/9 7 12 8/5 6 0 15/13 10 14 11')).filter(
    ({ tiles }) => tiles[0] === 3,
  );
  expect(tips.filter(({ board }) => !isFilled(board, [0, 1]))).toEqual([]);
  expect(distinct(tips.map(({ how }) => how))).toMatchInlineSnapshot(`
    [
      "They are swapped: take 4 down to row 3, then start again.",
      "First take 3 to the corner, where 4 belongs.",
      "Keep 3 in the corner, and bring 4 under it.",
      "Walk the gap round both. Slide 3 left, then 4 up.",
      "Slide 4 up, into the corner.",
    ]
  `);
  expect(distinct(tips.map(({ why }) => why))).toMatchInlineSnapshot(`
    [
      "Take the gap over to 4, which has to slide down.",
      "Slide 4 down, out of the way.",
      "Take the gap round 4, so that it stays put until it can slide down.",
      "Slide 4 down, out of the way.",
      "Take the gap round 3, so that it stays put until it can slide right.",
      "Slide 3 right, into the corner.",
      "Take the gap over to 4, which has to slide up.",
      "Slide 4 up, nearer the cell next to the corner.",
      "Take the gap round 4, so that it stays put until it can slide right.",
      "Slide 4 right, into the cell next to the corner.",
      "Take the gap round 3, so that it stays put until it can slide left.",
      "Slide 3 left, into its place.",
      "Slide 4 up, into its place.",
    ]
  `);
});

it('gives reasons that come true', () => {
  for (const start of ['4x4', '5x3', '2x4'].flatMap((size) => seededBoards(shapeOf(size), 8))) {
    const tips = follow(start);
    const slid = tips.map(({ board, move }) => board.cells[movingCell(board, move)]);
    for (const [index, { board, move, why }] of tips.entries()) {
      const tile = Number(/\d+/.exec(why)[0]);
      expect(slid[index] === tile, why).toBe(why.startsWith('Slide'));
      const fromHome = ({ cells }) => {
        const [place, home] = [cells.indexOf(tile), tile - 1].map((cell) => placeOf(cell, board));
        return Math.abs(place.column - home.column) + Math.abs(place.row - home.row);
      };
      const left = fromHome(play(board, [move]));
      if (why.includes('its place'))
        expect([left, left === 0]).toEqual([fromHome(board) - 1, why.includes('into')]);
      // A walk is cut short only when it happens to change what is to be done.
      const end = tips.findIndex(
        (tip, later) => later >= index && (slid[later] === tile || tip.how !== tips[index].how),
      );
      if (slid[end] === tile && tips[end].how === tips[index].how)
        expect(why).toMatch(new RegExp(` ${directionNames[tips[end].move]}[.,]`));
    }
  }
});

it('keeps a complete line that was done out of turn', () => {
  expect(methodTip(boardFrom('1 2 3 4/5 6 7 8/13 10 11 12/14 9 15 0'))).toMatchObject({ tiles: [9, 13] });
  expect(methodTip(boardFrom('1 3 5/4 2 6/7 8 0'))).toMatchObject({ tiles: [2, 3], homes: [1, 2] });
});

it.each(['1 3/2 0', '1 0/2 3', '2 1 3/4 5 6/7 8 0'])('refuses %s, which cannot be solved', (text) => {
  expect(() => solveByMethod(boardFrom(text))).toThrow('cannot be solved');
});

it('neither names nor marks a hidden tile', () => {
  const hidden = [1, 4, 9, 13, 15];
  const tips = follow(seededBoards(square(4), 1)[0], hidden);
  const told = tips.flatMap(({ goal, how, why, tiles }) => [
    ...tiles,
    ...(`${goal} ${how} ${why}`.match(/\d+/g) ?? []).map(Number),
  ]);
  expect(told.filter((tile) => hidden.includes(tile))).toEqual([]);
  expect(tips.map(({ goal }) => goal)).toEqual(
    expect.arrayContaining([
      'Bring a hidden tile home',
      'Bring 3 and a hidden tile in together',
      'Bring two hidden tiles in together',
    ]),
  );
});
