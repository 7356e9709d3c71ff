import { Chalk } from 'chalk';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { parseLine } from '../../source/terminal/cells';
import textWidth, { isSimple } from '../../source/terminal/characters';
import Compositor from '../../source/terminal/compositor';
import { diff } from '../../source/terminal/diff';
import { Frame } from '../../source/terminal/frame';
import { Narrator } from '../../source/terminal/narrator';
import { blend } from '../../source/terminal/transitions';
import { looksOf, showText } from '../support/same-cells';
import { emulate } from '../support/terminal';
import { Output as InkOutput } from '../support/unmodified-ink.js';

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
  chalk.bold.dim,
  chalk.green.underline,
  chalk.red.inverse,
  chalk.hex('#123456').bgAnsi256(17),
  chalk.bgHex('#abcdef').bold,
  chalk.bgBlackBright,
];
const textOf = (...characters) =>
  fc
    .tuple(
      fc.constantFrom(...styles),
      fc.oneof(
        fc.constant(' '.repeat(8)),
        fc.string({ unit: fc.constantFrom(' ', ' ', ...characters), minLength: 1, maxLength: 8 }),
      ),
    )
    .map(([style, text]) => style(text));
const simpleText = textOf('a', '▀', '←');
const anyText = fc.oneof(simpleText, simpleText, textOf('a', '日', '本', 'e\u0301', '🎲'));
const anyFrame = fc
  .array(
    fc.array(anyText, { maxLength: 3 }).map((parts) => parts.join('')),
    { maxLength: 4 },
  )
  .filter((lines) => lines.every((line) => stringWidth(line) <= size.columns))
  .map((lines) => lines.join('\n'));

/** A terminal that was given each frame's difference from the last. */
function showFrames(frames, canErase) {
  const terminal = emulate(size.columns, size.rows);
  terminal.write('\x1b[?7l');
  frames.forEach((frame, index) => terminal.write(diff(frames[index - 1] ?? frameOf(''), frame, canErase)));
  return terminal;
}

test('painting only the changes leaves the same picture as painting all', () => {
  fc.assert(
    fc.property(anyFrame, anyFrame, fc.boolean(), (before, after, canErase) => {
      const painted = showFrames([before, after].map(frameOf), canErase);
      expect(looksOf(painted)).toEqual(looksOf(showText(after, size)));
    }),
    { seed: 3, numRuns: 150 },
  );
});

test('an unchanged frame costs nothing, and a changed cell little', () => {
  expect(diff(frameOf(chalk.red('Score 12')), frameOf(chalk.red('Score 12')))).toBe('');
  expect(diff(frameOf('Score 12'), frameOf('Score 16'))).toBe('\x1b[1;8H6');
  const tile = chalk.bgRed('      \n      ');
  expect(diff(frameOf(''), frameOf(tile), true)).toBe('\x1b[41m\x1b[1;1H\x1b[6X\x1b[B\x1b[6X\x1b[m');
  expect(diff(frameOf(''), frameOf(tile), false)).not.toContain('X');
});

test("our compositor draws what Ink's own does", () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(16), fc.nat(4), simpleText, fc.constantFrom(...styles))),
      (writes) => {
        const [ours, inks] = [Compositor, InkOutput].map((Output) => {
          const output = new Output({ width: size.columns, height: size.rows });
          for (const [x, y, text, style] of writes)
            output.write(x, y, `${text}\n${text}`, {
              transformers: text.includes('\x1b') ? [] : [(line) => style(line)],
            });
          return output.get().output;
        });
        expect(looksOf(showFrames([ours]))).toEqual(looksOf(showText(inks, size)));
      },
    ),
    { seed: 4, numRuns: 100 },
  );
});

test('simple characters are one cell wide to string-width too, and never join', () => {
  const simple = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).filter(isSimple);
  expect(simple.filter((character) => stringWidth(character) !== 1)).toEqual([]);
  expect([...new Intl.Segmenter().segment(simple.join(''))]).toHaveLength(simple.length);
  expect(frameOf(simple.at(-1)).toString().trim()).toBe(simple.at(-1));
  expect(['▀▀ ←×', '日本', 'e\u0301', '👩‍👩‍👧'].map((text) => textWidth(chalk.red(text)))).toEqual([5, 4, 1, 2]);
});

test('a wide character that is half covered leaves a space', () => {
  const frame = frameOf('日本語');
  frame.put(1, 0, parseLine('ab'));
  expect(frame.toString().trimEnd()).toBe(' ab 語');
  frame.put(3, 0, parseLine('語'));
  expect(showFrames([frameOf('日本語'), frame]).text()).toBe(' ab語');
});

test.each(['slide-in', 'slide-back', 'scatter'])('%s runs from the old scene to the new', (transition) => {
  const [from, to] = ['a', 'b'].map((letter) => frameOf(new Array(4).fill(letter.repeat(24)).join('\n')));
  const lettersAt = (progress) =>
    new Set(blend(from, to, transition, progress).toString().replaceAll('\n', ''));
  expect([...lettersAt(0)]).toEqual(['a']);
  expect([...lettersAt(0.45)]).toEqual(expect.arrayContaining(['a', 'b']));
  expect([...lettersAt(1)]).toEqual(['b']);
});

test.each(['slide-in', 'slide-back', 'scatter'])('%s never shows half a character', (transition) => {
  const [from, to] = ['日'.repeat(12), `b${'本'.repeat(11)}b`].map((line) => frameOf(`${line}\n${line}`));
  const frames = Array.from({ length: 21 }, (_, step) => blend(from, to, transition, step / 20));
  for (const [step, frame] of frames.entries()) {
    expect(showFrames(frames.slice(0, step + 1)).text()).toBe(frame.toString().trimEnd());
    expect(frame.toString()).toMatch(/^[日本b \n]*$/);
  }
  expect(frames.at(-1).toString()).toBe(to.toString());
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
