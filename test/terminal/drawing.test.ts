import xterm from '@xterm/headless';
import { Chalk } from 'chalk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import InkOutput from '../../node_modules/ink/build/output.js';
import { colourDepthOf, needsAscii } from '../../source/terminal/abilities';
import { toAscii } from '../../source/terminal/ascii';
import Compositor from '../../source/terminal/compositor';
import { parseLine } from '../../source/terminal/grid';
import { Narrator } from '../../source/terminal/narrator';
import { paint } from '../../source/terminal/paint';
import textWidth from '../../source/terminal/text-width';
import { blend } from '../../source/terminal/transitions';

const chalk = new Chalk({ level: 3 });
const size = { columns: 24, rows: 4 };
const gridOf = (frame) => frame.split('\n').map(parseLine);
const styles = [
  String,
  chalk.bold,
  chalk.dim,
  chalk.red.inverse,
  chalk.hex('#123456').bgAnsi256(17),
  chalk.bgHex('#abcdef').bold,
  chalk.bgBlackBright,
];
const anyText = fc
  .tuple(
    fc.constantFrom(...styles),
    fc.string({ unit: fc.constantFrom(' ', ' ', 'a', '▀', '←'), minLength: 1, maxLength: 8 }),
  )
  .map(([style, text]) => style(text));
const anyFrame = fc
  .array(
    fc.array(anyText, { maxLength: 3 }).map((parts) => parts.join('')),
    { maxLength: 4 },
  )
  .map((lines) => lines.join('\n'));

/** What a terminal shows after some output, as far as the eye can tell. */
async function pictureOf(output) {
  const terminal = new xterm.Terminal({
    cols: size.columns,
    rows: size.rows,
    convertEol: true,
    allowProposedApi: true,
  });
  await new Promise((resolve) => terminal.write(`\x1b[?7l${output}`, resolve));
  return Array.from({ length: size.rows * size.columns }, (_, index) => {
    const cell = terminal.buffer.active
      .getLine(Math.floor(index / size.columns))
      .getCell(index % size.columns);
    const [ink, paper] = cell.isInverse()
      ? [cell.getBgColor(), cell.getFgColor()]
      : [cell.getFgColor(), cell.getBgColor()];
    return cell.getChars().trim()
      ? [cell.getChars(), ink, paper, !!cell.isBold(), !!cell.isDim()].join()
      : paper;
  });
}

test('painting only the changes leaves the same picture as painting all', async () => {
  await fc.assert(
    fc.asyncProperty(anyFrame, anyFrame, async (before, after) => {
      const output = paint([], gridOf(before), size) + paint(gridOf(before), gridOf(after), size);
      expect(await pictureOf(output)).toEqual(await pictureOf(after));
    }),
    { seed: 3, numRuns: 150 },
  );
});

test('an unchanged frame costs nothing, and a changed cell little', () => {
  expect(paint(gridOf(chalk.red('Score 12')), gridOf(chalk.red('Score 12')), size)).toBe('');
  expect(paint(gridOf('Score 12'), gridOf('Score 16'), size)).toBe('\x1b[1;8H6');
});

test("our compositor draws what Ink's own does", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(16), fc.nat(4), anyText, fc.constantFrom(...styles))),
      async (writes) => {
        const [ours, inks] = [Compositor, InkOutput].map((Output) => {
          const output = new Output({ width: size.columns, height: size.rows });
          for (const [x, y, text, style] of writes)
            output.write(x, y, `${text}\n${text}`, {
              transformers: text.includes('\x1b') ? [] : [(line) => style(line)],
            });
          return paint([], gridOf(output.get().output), size);
        });
        expect(await pictureOf(ours)).toEqual(await pictureOf(inks));
      },
    ),
    { seed: 4, numRuns: 100 },
  );
  expect(textWidth(chalk.hex('#123456').bold('▀▀ ←×'))).toBe(5);
});

test.each(['slide-in', 'slide-back', 'scatter'])('%s runs from the old scene to the new', (transition) => {
  const [from, to] = ['a', 'b'].map((letter) => gridOf(new Array(4).fill(letter.repeat(24)).join('\n')));
  const lettersAt = (progress) =>
    new Set(
      blend(from, to, transition, progress, size)
        .flat()
        .map(({ character }) => character),
    );
  expect([...lettersAt(0)]).toEqual(['a']);
  expect([...lettersAt(0.45)]).toEqual(expect.arrayContaining(['a', 'b']));
  expect([...lettersAt(1)]).toEqual(['b']);
});

test('the narrator says only what is new, but all of a new scene, and all again when asked', async () => {
  const said = [];
  const narrator = new Narrator((text) => said.push(text));
  const show = async (frame) => narrator.show(frame);
  await show('Score   0\nKeys');
  await show(`${chalk.bold('Score 4')}\nKeys`);
  narrator.redraw();
  narrator.beginTransition();
  await show('Menu\nKeys');
  expect(said).toEqual(['Score 0\r\nKeys\r\n', 'Score 4\r\n', 'Score 4\r\nKeys\r\n', 'Menu\r\nKeys\r\n']);
});

test.each([
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', CI: 'true' }, 'true'],
  [{ TERM: 'xterm-256color', CI: 'true' }, '256'],
  [{ TERM: 'tmux-256color', TMUX: '1' }, '256'],
  [{ TERM: 'screen-256color' }, '256'],
  [{ TERM: 'xterm', NO_COLOR: '' }, '16'],
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', FORCE_COLOR: '1' }, '16'],
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', NO_COLOR: '1' }, 'none'],
  [{ TERM: 'dumb' }, 'none'],
])('%j has colour depth %s', (env, depth) => {
  expect(colourDepthOf(env)).toBe(depth);
});

test('a locale that is not UTF-8 asks for ASCII', () => {
  const locales = [
    { LANG: 'C' },
    { LANG: 'en_GB.UTF-8', LC_ALL: 'POSIX' },
    { LANG: 'de_DE.utf8', LC_ALL: '' },
    {},
  ];
  expect(locales.map(needsAscii)).toEqual([true, true, false, false]);
  expect(toAscii('╭─╮ 4×4 ← é')).toBe('+-+ 4x4 < ?');
});
