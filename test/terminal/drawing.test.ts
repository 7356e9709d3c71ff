import { Chalk } from 'chalk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import InkOutput from '../../node_modules/ink/build/output.js';
import { paint } from '../../source/terminal/canvas';
import Compositor from '../../source/terminal/compositor';
import { Frame, parseLine } from '../../source/terminal/frame';
import { Narrator } from '../../source/terminal/narrator';
import textWidth from '../../source/terminal/text-width';
import { blend } from '../../source/terminal/transitions';
import { emulate } from '../support/terminal';

const chalk = new Chalk({ level: 3 });
const size = { columns: 24, rows: 4 };

function frameOf(text) {
  const frame = new Frame(size);
  text.split('\n').forEach((line, y) => frame.put(0, y, parseLine(line)));
  return frame;
}

const styles = [
  String,
  chalk.bold,
  chalk.dim,
  chalk.green.underline,
  chalk.red.inverse,
  chalk.hex('#123456').bgAnsi256(17),
  chalk.bgHex('#abcdef').bold,
  chalk.bgBlackBright,
];
const anyText = fc
  .tuple(
    fc.constantFrom(...styles),
    fc.oneof(
      fc.constant(' '.repeat(8)),
      fc.string({ unit: fc.constantFrom(' ', ' ', 'a', '▀', '←'), minLength: 1, maxLength: 8 }),
    ),
  )
  .map(([style, text]) => style(text));
const anyFrame = fc
  .array(
    fc.array(anyText, { maxLength: 3 }).map((parts) => parts.join('')),
    { maxLength: 4 },
  )
  .map((lines) => lines.join('\n'));

/** What a terminal shows after some output, as far as the eye can tell. */
function pictureOf(output) {
  const terminal = emulate(size.columns, size.rows);
  terminal.write(`\x1b[?7l${output.replaceAll('\n', '\r\n')}`);
  return terminal
    .cells()
    .flat()
    .map((cell) =>
      (cell.character === ' ' ? [cell.background, cell.isUnderlined] : Object.values(cell)).join(),
    );
}

test('painting only the changes leaves the same picture as painting all', () => {
  fc.assert(
    fc.property(anyFrame, anyFrame, fc.boolean(), (before, after, canErase) => {
      const output =
        paint(frameOf(''), frameOf(before), canErase) + paint(frameOf(before), frameOf(after), canErase);
      expect(pictureOf(output)).toEqual(pictureOf(after));
    }),
    { seed: 3, numRuns: 150 },
  );
});

test('an unchanged frame costs nothing, and a changed cell little', () => {
  expect(paint(frameOf(chalk.red('Score 12')), frameOf(chalk.red('Score 12')))).toBe('');
  expect(paint(frameOf('Score 12'), frameOf('Score 16'))).toBe('\x1b[1;8H6');
  const tile = chalk.bgRed('      \n      ');
  expect(paint(frameOf(''), frameOf(tile), true)).toBe('\x1b[41m\x1b[1;1H\x1b[6X\x1b[B\x1b[6X\x1b[m');
  expect(paint(frameOf(''), frameOf(tile), false)).not.toContain('X');
});

test("our compositor draws what Ink's own does", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(16), fc.nat(4), anyText, fc.constantFrom(...styles))), (writes) => {
      const [ours, inks] = [Compositor, InkOutput].map((Output) => {
        const output = new Output({ width: size.columns, height: size.rows });
        for (const [x, y, text, style] of writes)
          output.write(x, y, `${text}\n${text}`, {
            transformers: text.includes('\x1b') ? [] : [(line) => style(line)],
          });
        return output.get().output;
      });
      expect(pictureOf(paint(frameOf(''), ours))).toEqual(pictureOf(inks));
    }),
    { seed: 4, numRuns: 100 },
  );
  expect(textWidth(chalk.hex('#123456').bold('▀▀ ←×'))).toBe(5);
});

test.each(['slide-in', 'slide-back', 'scatter'])('%s runs from the old scene to the new', (transition) => {
  const [from, to] = ['a', 'b'].map((letter) => frameOf(new Array(4).fill(letter.repeat(24)).join('\n')));
  const lettersAt = (progress) =>
    new Set(blend(from, to, transition, progress).toString().replaceAll('\n', ''));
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

test('what falls outside a frame is left out', () => {
  const frame = new Frame({ columns: 3, rows: 2 });
  for (const [x, y] of [
    [-2, 0],
    [2, 1],
    [0, 2],
    [0, -1],
    [5, 0],
    [-9, 1],
  ])
    frame.put(x, y, parseLine('abcd'));
  expect(frame.toString()).toBe('cd\n  a');
  expect(frame.fittedTo({ columns: 1, rows: 3 }).toString()).toBe('c\n\n');
});
