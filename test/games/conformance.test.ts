import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { actionsOf, move } from '../../source/engine/action';
import { directions, isSameShape } from '../../source/engine/board';
import { formatCode, parseCode } from '../../source/engine/code';
import { checkBoard } from '../../source/engine/board-kind';
import { setOptions } from '../../source/engine/options';
import { seedFrom } from '../../source/engine/random';
import { record, replay, standingOf, startRecording } from '../../source/engine/recording';
import { formatVariant, parseVariant } from '../../source/engine/scores';
import { playedMovesOf, timelineOf } from '../../source/engine/timeline';
import { games } from '../../source/games';
import { openApp } from '../support/app';
import { newGame } from '../support/games';

// What every game in the list must do, whatever its rules.

const seeded = { seed: 9, numRuns: 60 };

const anyAction = fc.oneof(
  { weight: 40, arbitrary: fc.constantFrom(...directions).map(move) },
  { weight: 12, arbitrary: fc.constantFrom(...actionsOf('uurrchba')) },
  { weight: 8, arbitrary: fc.nat(100_000).map((ms) => ({ type: 'wait', ms })) },
);

describe.each(games)('$title', (game) => {
  const anyText = ({ flag, choices }) => {
    const side = fc.integer(game.boards?.sides);
    return flag === 'size'
      ? fc.tuple(side, side).map((sides) => sides.join('x'))
      : fc.constantFrom(...choices);
  };
  const anyRules = fc
    .tuple(
      fc.constantFrom(game.defaultRules, game.debugRules ?? game.defaultRules),
      ...game.options.map(anyText),
    )
    .map(([rules, ...texts]) => setOptions(game.options, rules, texts))
    .filter((rules) => rules !== undefined);
  const anyGame = fc
    .tuple(
      anyRules,
      fc.string(),
      fc.boolean(),
      fc.array(anyAction, { maxLength: 150, size: 'max' }),
      fc.constantFrom('', 's', 'x'),
    )
    .map(([rules, seed, fair, actions, end]) =>
      [...actions, ...actionsOf(end)].reduce(
        record,
        startRecording({ game, rules, seed: seedFrom(seed), fair }),
      ),
    );
  const forAnyGame = (check) =>
    fc.assert(
      fc.property(anyGame, (played) => void check(played)),
      seeded,
    );

  test('replays as it was played', () => {
    forAnyGame((played) => expect(replay(played)).toEqual(played));
  });

  test('comes back whole from its code', () => {
    forAnyGame((played) => expect(parseCode(formatCode(played), games)).toEqual(played));
  });

  test('has a state that survives JSON', () => {
    forAnyGame(({ state }) => expect(JSON.parse(JSON.stringify(state))).toEqual(state));
  });

  test('returns the very same state for an action that changes nothing', () => {
    forAnyGame(({ state }) => {
      for (const action of [
        ...actionsOf('LRUDurcsba250'),
        { type: 'wait', ms: 0 },
        { type: 'wait', ms: NaN },
      ]) {
        const next = game.reduce(state, action);
        if (next !== state) expect(next).not.toEqual(state);
        if (action.type === 'wait' && !(action.ms > 0)) expect(next).toBe(state);
      }
    });
  });

  test('names the moves that a review will judge, with their boards', () => {
    forAnyGame((played) => {
      const timeline = timelineOf(played);
      const moves = playedMovesOf(played).flat();
      expect(moves).toHaveLength(standingOf(played).moves);
      for (const { step, board } of moves.slice(-3))
        expect(standingOf(timeline.at(step)).board).toEqual(board);
    });
  });

  test('has rules that survive formatting and parsing, and options that read what they set', () => {
    fc.assert(
      fc.property(anyRules, (rules) => {
        expect(formatVariant({ game, rules })).toMatch(/^[ -~]+$/);
        expect(parseVariant(formatVariant({ game, rules }), games)).toEqual({ game, rules });
        expect(
          setOptions(
            game.options,
            rules,
            game.options.map((option) => option.get(rules) || undefined),
          ),
        ).toEqual(rules);
      }),
      seeded,
    );
    expect(game.parseRules('no such rules')).toBeUndefined();
  });

  test.runIf(game.boards)('deals boards that it would accept, and starts from one that is given', () => {
    forAnyGame(({ setup }) => {
      const { board } = standingOf(startRecording(setup));
      expect(isSameShape(checkBoard(board, game.boards), setup.rules.size)).toBe(true);
      expect(standingOf(startRecording({ ...setup, seed: seedFrom('other'), board })).board).toEqual(board);
    });
  });

  const { min, max } = game.boards?.sides ?? {};
  const sizes = game.boards
    ? [`${min}x${min}`, `${min}x${max}`, `${max}x${min}`, '3x4', '5x5', `${max}x${max}`]
    : [undefined];

  test.each(sizes)('at size %s is complete at 80×24, gives a tip, and plays on it', async (size) => {
    const rules = setOptions(
      game.options,
      game.defaultRules,
      game.options.map(({ flag }) => (flag === 'size' ? size : undefined)),
    );
    const app = await openApp(newGame({ game, rules }));
    const { cells } = standingOf(app.saved()).board;
    const side = app.find('╭').x;
    const shown = app
      .text()
      .split('\n')
      .slice(1, -2)
      .flatMap((line) => line.slice(0, side).match(/\d+/g) ?? []);
    expect(shown.map(Number)).toEqual(cells.filter(Boolean));
    expect(app.text()).toMatch(/Moves 0[^]*Best[^]*\? help$/);
    await app.press('ty', /(Move \d+|[←↑↓→]) (left|right|up|down)/);
    app.type('p');
    await expect.poll(() => standingOf(app.saved()).moves).toBeGreaterThan(0);
    expect(app.saved().ranked).toBe(false);
  });
});
