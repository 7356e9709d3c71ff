import { blockLines } from './block-font';

/** Narrower tiles read better with ordinary digits. */
const leastBlockWidth = 11;

function centre(text: string, width: number): string {
  return text.padStart(Math.ceil((width + text.length) / 2)).padEnd(width);
}

/** A label, and then its shorter form if it has one: 131072 is also 128k. */
function spellings(label: string): string[] {
  const value = Number(label);
  if (!(value >= 1024)) return [label];
  return [label, value < 2 ** 20 ? `${value / 1024}k` : `${value / 2 ** 20}M`];
}

/** The longest spelling that fits, or else the shortest. */
export function shorten(label: string, room: number): string {
  const choices = spellings(label);
  return choices.find((each) => each.length <= room) ?? choices[choices.length - 1];
}

type Face = { readonly lines: readonly string[]; readonly isBlock: boolean };

/** The inside of a tile: its label in the middle, and a mark in the top right corner. */
export function faceOf(
  label: string,
  mark: string,
  width: number,
  height: number,
  lettering: 'plain' | 'auto' | 'block',
): Face {
  const wantsBlocks = lettering === 'block' || (lettering === 'auto' && width >= leastBlockWidth);
  const blocks =
    wantsBlocks && label !== ''
      ? spellings(label)
          .map((text) => blockLines(text, width, height, 2))
          .find(Boolean)
      : undefined;
  const text = shorten(label, Math.max(4, width - 1));
  const lines =
    blocks ??
    Array.from({ length: height }, (_, row) => centre(row === Math.floor(height / 2) ? text : '', width));

  const corner = height > 1 && lines[0].endsWith('  ') ? width - 2 : width - 1;
  const hasMark = mark !== '' && lines[0][corner] === ' ';
  return {
    lines: hasMark ? lines.with(0, lines[0].slice(0, corner) + mark + lines[0].slice(corner + 1)) : lines,
    isBlock: blocks !== undefined,
  };
}
