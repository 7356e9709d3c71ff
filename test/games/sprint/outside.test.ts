import { describe, expect, test } from 'vitest';
import { challengeSetup } from '../../../source/engine/challenge';
import { formatCode, parseCode } from '../../../source/engine/code';
import { playMoves, standingOf, startRecording, statusOf } from '../../../source/engine/recording';
import { formatVariant } from '../../../source/engine/scores';
import { playedMovesOf } from '../../../source/engine/timeline';
import { games } from '../../../source/games';
import { solvedBoard } from '../../../source/games/sliding/tiles';
import { formatBoard } from '../../../source/notation/board';
import { shapeFrom } from '../../support/games';
import { openStore } from '../../support/home';
import { botText, gamesIn, link, longLink, pack, playPuzzle, shortLink } from '../../support/outside';

const solves = [2, 3, 4, '5x3', '2x7', 10].flatMap((size) =>
  [5, 40].map((length) => playPuzzle(`${size} ${length}`, shapeFrom(size), length)),
);
const five = [...'abcde'].map((seed) => playPuzzle(seed, shapeFrom(4)));
const [solve] = five;
const easy = '1 2 3/4 5 6/0 7 8';

function solveIn(game) {
  const played = playedMovesOf(game).flat();
  expect([statusOf(game), game.ranked]).toEqual(['won', false]);
  expect(parseCode(formatCode(game), games)).toEqual(game);
  const [moves, times] = [played.map((move) => move.played), played.map((move) => move.ms)];
  return { board: game.setup.board, moves, times, ms: standingOf(game).ms };
}

describe('a slidysim link', () => {
  test.each([
    ['short', shortLink],
    ['long', (each) => longLink([each])],
  ])('of the %s form is read back with its times', (_, write) => {
    expect(gamesIn(solves.map(write).join('\n')).map(solveIn)).toEqual(solves);
  });

  test.each(['Standard', 'Marathon 5'])('of an average in %s is a game for each solve', (gameMode) => {
    expect(gamesIn(longLink(five, { gameMode, avglen: 5 })).map(solveIn)).toEqual(five);
  });

  test.each([
    ['2-N relay', [5, 4, 3, 2], 'sprint 5x5 relay'],
    ['Marathon 3', ['4x3', '4x3', '4x3'], 'sprint 4x3 marathon 3'],
  ])('of a %s is one game on one clock, and so is a challenge to it', (gameMode, sizes, name) => {
    const run = sizes.map((size, stage) => playPuzzle(`stage ${stage}`, shapeFrom(size)));
    // Each later board is seen for a while before its first move.
    const times = run.map((each, stage) => each.times.map((ms) => ms + 300 * stage));
    const [game, ...rest] = gamesIn(longLink(run, { gameMode }, times.join(';')));
    expect([formatVariant(game.setup), rest]).toEqual([name, []]);
    const stages = playedMovesOf(game).map((moves) => [moves[0].board, moves.map(({ played }) => played)]);
    expect(stages).toEqual(run.map(({ board, moves }) => [board, moves]));
    expect(solveIn(game).ms).toBe(times.reduce((sum, each) => sum + each.at(-1), 0));

    const reply = playMoves(
      startRecording(challengeSetup(game)),
      run.flatMap(({ moves }) => moves),
    );
    const store = openStore();
    store.put(reply);
    expect([statusOf(reply), openStore(store.home).recordings()]).toEqual(['won', [reply]]);
    expect(parseCode(formatCode(reply), games).state).toEqual(reply.state);
  });

  test.each([
    ['in Markdown', (text) => `See [my solve](${text}), and <https://example.org/?r=2>.`],
    ['among parameters', (text) => `${text.replace('?', '?a=1&')}&b=2#top`],
    ['decoded', (text) => decodeURIComponent(text)],
    ['wrapped', (text) => `${text.replace(/.{60}/g, '$&\r\n')}\r\nBye`],
    ['in a table', (text) => `Time;Link\n1.5;"${text}";x`],
  ])('may stand %s', (_, write) => {
    expect(gamesIn(write(shortLink(solve))).map(solveIn)).toEqual([solve]);
  });

  test('without the times of its moves shares out the time that it has', () => {
    const total = (text) => standingOf(gamesIn(text)[0]).ms;
    expect([longLink([solve], {}, ''), longLink([solve], {}, '-1')].map(total)).toEqual([solve.ms, solve.ms]);
    expect([4000, -1, 0, null].map((pace) => total(link(['L2', pace, easy, -1])))).toEqual([500, 0, 0, 0]);
  });

  test('may hold a solve that was not finished', () => {
    expect(statusOf(gamesIn(link(['LD', 1000, easy, [0, 90]]))[0])).toBe('playing');
  });

  test('loses only its damaged solve', () => {
    const read = gamesIn(longLink(five.with(1, { ...solve, moves: [...'LLR'] }), { avglen: 5 }));
    expect(read[1]).toBe('move 3 (R) of solve 2 is blocked');
    expect(read.toSpliced(1, 1).map(solveIn)).toEqual(five.toSpliced(1, 1));
  });

  test.each([
    [shortLink(solve).slice(0, -30), 'damaged or cut short'],
    [link({ moves: 'L' }), 'holds no slidysim replay'],
    [link(['LU', 1, easy, -1]), 'move 2 (U) is blocked'],
    [link(['L2R', 1, easy, -1]), 'move 3 (R) comes after the end of the game'],
    [link(['L2', 1, easy, [0, 1, 2]]), 'has 2 moves, but times for 3'],
    [link(['L2', 1, easy, [0, 'x']]), 'move 2 has a damaged time'],
    [
      link(['R', 1, formatBoard(solvedBoard(shapeFrom(20))), -1]),
      'the board is 20x20; sides run from 2 to 10',
    ],
    [longLink([solve], { width: 1e9 }), 'sides run from 2 to 10'],
    [longLink(five, { gameMode: 'Width relay' }), '"Width relay"'],
    [longLink(five, { gameMode: 'Marathon 6' }), 'lacks some of its 6 boards'],
    [longLink(five, { gameMode: 'Marathon 101' }), 'at most 100 boards'],
    [longLink([{ ...solve, moves: [...'LRL'] }], {}, ''), 'move 2 (R) of solve 1 comes after its end'],
    [longLink(five).replace(/r=.*/, `r=${'A'.repeat(40)}`), 'damaged or cut short'],
    [link([{ width: 4, height: 4, gameMode: 'Standard', avglen: 1 }, pack('L1000001')]), 'a million moves'],
    [link([' '.repeat(5e6)]), 'more than 4 MB'],
    [
      link([{ width: 4, height: 4, gameMode: 'Standard', avglen: 1 }, pack('L'.repeat(5e6))]),
      'more than 4 MB',
    ],
  ])('is refused in case %#', (text, message) => {
    expect(gamesIn(text)).toEqual([expect.stringContaining(message)]);
  });
});

describe('a scramble with its solution', () => {
  test('is read back, with no time', () => {
    const untimed = solves.map((each) => ({ ...each, times: each.times.map(() => 0), ms: 0 }));
    expect(gamesIn(solves.map(botText).join('\n')).map(solveIn)).toEqual(untimed);
  });

  test.each([
    `scramble: ${easy}\r\nsolution: l l\r\n`,
    `Scramble: ${easy}\nOptimal solution [4]: RLL2\nYour solution [2]: L2\nAnalysis:`,
    `> **Scramble:** \`${easy}\`\n> **Solution [2]:** ||L2||`,
    `Ann, 12:01\nScramble:\n1 2 3\n4 5 6\n0 7 8\nSolution: L\nL\nDone`,
  ])('is read from %j', (text) => {
    expect(gamesIn(text)).toMatchObject([{ log: 'LL' }]);
  });

  test('may name the way the gap goes', () => {
    const text = `Scramble: ${easy}\nSolution: R2`;
    expect(gamesIn(text)).toEqual(['move 1 (R) is blocked; add --gap-moves if the gap goes that way']);
    expect(gamesIn(text, { gapMoves: true })).toMatchObject([{ log: 'LL' }]);
  });

  test.each([
    [`${easy}\nSolution [3]: L2`, 'the solution has 2 moves, but its count says 3'],
    [`${easy}\nOptimal solution [2]: L2`, 'no line "Solution: MOVES"'],
    ['2 1 3/4 5 6/0 7 8\nSolution: L2', 'unsolvable'],
  ])('is refused for %j, and the next is read', (text, message) => {
    expect(gamesIn(`Scramble: ${text}\n${botText(solve)}`)).toMatchObject([
      expect.stringContaining(message),
      { ranked: false },
    ]);
  });
});
