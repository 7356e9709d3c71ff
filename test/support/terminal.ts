import { EventEmitter } from 'node:events';
import xterm from '@xterm/headless';
import { Box } from 'ink';
import { createElement, createRef, Fragment } from 'react';
import { expect, onTestFinished, vi } from 'vitest';
import { Screen } from '../../source/terminal/screen';

/** '#rrggbb', a number in the terminal's palette, or undefined for its default. */
function colourOf(value, isRgb) {
  if (isRgb) return `#${value.toString(16).padStart(6, '0')}`;
  return value < 0 ? undefined : value;
}

/** A terminal emulator that can be read as soon as it has been written to. */
export function emulate(columns, rows) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true, logLevel: 'off' });
  const lineAt = (y) => emulator.buffer.active.getLine(emulator.buffer.active.baseY + y);
  const eachRow = (read) => Array.from({ length: emulator.rows }, (_, y) => read(y));

  /** The colours are those that the eye sees: an inverse cell has them swapped. */
  function cellAt(x, y) {
    const cell = lineAt(y).getCell(x);
    const colours = [
      colourOf(cell.getFgColor(), cell.isFgRGB()),
      colourOf(cell.getBgColor(), cell.isBgRGB()),
    ];
    const [foreground, background] = cell.isInverse() ? colours.reverse() : colours;
    return {
      character: cell.getChars() || ' ',
      foreground,
      background,
      isBold: !!cell.isBold(),
      isDim: !!cell.isDim(),
      isItalic: !!cell.isItalic(),
      isStruck: !!cell.isStrikethrough(),
      isInverse: !!cell.isInverse(),
      isUnderlined: !!cell.isUnderline(),
    };
  }

  return {
    emulator,
    write: (output) => emulator._core.writeSync(output),
    text: () =>
      eachRow((y) => lineAt(y).translateToString().trimEnd())
        .join('\n')
        .trimEnd(),
    cellAt,
    cells: () => eachRow((y) => Array.from({ length: emulator.cols }, (_, x) => cellAt(x, y))),
  };
}

/** The shipped Screen on the streams of a pretend process, with an emulator that shows what it writes. */
export function openTerminal({
  columns = 80,
  rows = 24,
  isSpoken = false,
  env = { TERM: 'xterm-256color' },
  platform = 'linux',
} = {}) {
  const { emulator, write, text, cellAt, cells } = emulate(columns, rows);
  const writes = [];
  const stdin = Object.assign(new EventEmitter(), {
    isTTY: true,
    setRawMode: (isRaw) => Object.assign(stdin, { isRaw }),
    setEncoding: () => stdin,
  });
  const stdout = {
    columns,
    rows,
    write(output) {
      writes.push(output);
      write(output);
    },
  };
  // As over ssh, a copy goes to the terminal and never to the real clipboard.
  const host = Object.assign(new EventEmitter(), {
    stdin,
    stdout,
    env: { SSH_TTY: 'test', ...env },
    platform,
    kill: vi.fn(),
  });
  const screen = new Screen(host, isSpoken);
  const hiddenBox = createRef();
  const output = () => writes.join('');

  const terminal = {
    screen,
    host,
    emulator,
    /** Every write so far. A painted frame is one write. */
    writes,
    output,
    /** What the window shows, or all that a screen reader has been given. */
    text: isSpoken ? () => output().replace('\x1b[?2004h', '').replaceAll('\r', '').trimEnd() : text,
    cellAt,
    cells,
    /** `{ exitCode, error }`, once the element has exited or crashed. */
    ending: undefined,
    /** The root of Ink's tree of boxes and texts. */
    inkRoot: () => hiddenBox.current.parentNode,
    hasMouse: () => emulator.modes.mouseTrackingMode !== 'none',
    type: (keys) => void stdin.emit('data', keys),

    /** Resolves when the first frame has been painted. */
    async mount(element) {
      const hidden = createElement(Box, { display: 'none', ref: hiddenBox });
      const app = screen.mount(
        createElement(Fragment, {}, element, hidden),
        (ending) => (terminal.ending = ending),
      );
      onTestFinished(() => {
        screen.display.endTransition();
        screen.close();
        app.unmount();
      });
    },
    resize(newColumns, newRows) {
      emulator.resize(newColumns, newRows);
      Object.assign(stdout, { columns: newColumns, rows: newRows });
      host.emit('SIGWINCH');
    },
    /** Where some text starts on the screen. */
    find(wanted) {
      const lines = text().split('\n');
      const y = lines.findIndex((line) => line.includes(wanted));
      expect(text()).toContain(wanted);
      return { x: lines[y].indexOf(wanted), y };
    },
    /** Clicks on a point, or on some text. */
    click(target) {
      const { x, y } = typeof target === 'string' ? terminal.find(target) : target;
      terminal.type(`\x1b[<0;${x + 1};${y + 1}M`);
    },
    /** Waits until the screen shows something, and returns the screen. */
    async see(wanted) {
      await expect.poll(() => terminal.ending?.error?.stack ?? terminal.text()).toMatch(wanted);
      return terminal.text();
    },
    press(keys, wanted) {
      terminal.type(keys);
      return terminal.see(wanted);
    },
  };
  return terminal;
}
