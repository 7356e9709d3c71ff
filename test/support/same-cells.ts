import { createElement, Fragment } from 'react';
import stringWidth from 'string-width';
import { expect } from 'vitest';
import { emulate } from './terminal';
import { renderToString } from './unmodified-ink.js';

/** The elements that make a node of Ink's tree: what the components rendered, before any layout. */
function elementOf({ nodeName, nodeValue, style, internal_transform, childNodes }) {
  if (nodeName === '#text') return nodeValue;
  const type = nodeName.endsWith('text') ? 'ink-text' : 'ink-box';
  return createElement(type, { style, internal_transform }, ...childNodes.map(elementOf));
}

/** The emulator takes an emoji for one cell, so it is told the column that follows each. */
const withEmojiPlaced = (line) =>
  line.replace(/\p{RGI_Emoji}/gv, (emoji, index) => {
    const x = stringWidth(line.slice(0, index));
    return `  \x1b[${x + 1}G${emoji}\x1b[${x + 3}G`;
  });

/** Each cell as the eye sees it. A plain space shows only its background. */
export const looksOf = (terminal) =>
  terminal.cells().map((row) =>
    row.map((cell) => {
      const isPlainSpace = cell.character === ' ' && !cell.isUnderlined;
      return (isPlainSpace ? [' ', cell.background] : Object.values(cell)).join();
    }),
  );

/** An emulator that shows a text from Ink. */
export function showText(text, { columns, rows }) {
  const terminal = emulate(columns, rows);
  terminal.write(`\x1b[?7l${text.split('\n').slice(0, rows).map(withEmojiPlaced).join('\r\n')}`);
  return terminal;
}

/** Has unmodified Ink lay out and draw what is mounted on a terminal, and expects the cells that the terminal shows. */
export function expectSameCellsAsInk(terminal) {
  const size = terminal.screen.size();
  const tree = terminal.inkRoot().childNodes.map(elementOf);
  const inks = showText(renderToString(createElement(Fragment, {}, ...tree), size), size);
  expect(terminal.text()).toBe(inks.text());
  const [ours, theirs] = [terminal, inks].map(looksOf);
  const differences = ours.flatMap((row, y) =>
    row.flatMap((cell, x) =>
      cell === theirs[y][x] ? [] : [`${x},${y} is ${cell}, and in Ink ${theirs[y][x]}`],
    ),
  );
  expect(differences, terminal.text()).toEqual([]);
}
