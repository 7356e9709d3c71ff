// A replay code is `slide`, its format's number, `-`, and a payload in base64url: the body's length as `packNumber`
// makes it, the body, and four bytes of checksum, high byte first. Each code-format-N.ts describes its body. A code
// holds no score and no rival. To change the format, see save-format.ts in storage.

import { Budget, mostGames } from './budget';
import { readFormat1 } from './code-format-1';
import { readFormat2, writeFormat2 } from './code-format-2';
import { needsFormat3, readFormat3, writeFormat3 } from './code-format-3';
import type { Game } from './game';
import { quote, refuse } from './input-error';
import { hashText } from './random';
import { isValidSetup, type Recording, replay, type Transcript } from './recording';
import { BitReader, BitWriter, packNumber } from './varints';

const readers = [readFormat1, readFormat2, readFormat3];
const checksumBytes = 4;
const noGame = 'the code was altered: it holds no game that the rules allow';

/** From format 2 on the checksum covers the format's number, so that no body is read in the wrong format. */
function payloadOf(body: Buffer, format: number): string {
  const checksum = Buffer.alloc(checksumBytes);
  checksum.writeUInt32BE(hashText((format === 1 ? '' : String(format)) + body.toString('latin1')));
  return Buffer.concat([packNumber(body.length), body, checksum]).toString('base64url');
}

/** The body of the payload that a text starts with, and how many characters that payload says it has. */
function bodyIn(text: string): { body: Buffer; length: number } {
  const bytes = Buffer.from(text, 'base64url');
  const start = bytes.findIndex((byte) => byte < 128) + 1;
  const end = start > 0 && start < 6 ? start + new BitReader(bytes).packed() : Infinity;
  return { body: bytes.subarray(start, end), length: Math.ceil(((end + checksumBytes) * 4) / 3) };
}

/** Codes reach us wrapped over lines, quoted, or both. */
const unwrap = (text: string): string => text.replace(/[\s"'`‘’“”\\>]/g, '');

/** Writes the oldest format that holds the game, so that as many releases as possible can read it. */
export function formatCode(transcript: Transcript): string {
  const [format, write] = needsFormat3(transcript.setup) ? [3, writeFormat3] : [2, writeFormat2];
  const writer = new BitWriter();
  write(writer, transcript);
  return `slide${format}-${payloadOf(writer.toBytes(), format)}`;
}

/** Words run together can look like the start of a code, as in "speedslide 2-1", but not this often. */
const mostFalseStarts = 1000;

/**
 * Picks the different codes out of a longer text. A code says how long it is, so what follows it can be left off.
 * A damaged one is among them if it starts as one long word, or else if there is no other.
 */
export function findCodes(text: string): string[] {
  const starts = new Set(text.match(/slide\d+-(?!slide)[\w-]{8}/g));
  const codes = new Set<string>();
  const falseStarts = [];
  // Each candidate ends where the next starts, so no part of the text is read twice.
  for (const [, format, rest] of unwrap(text).matchAll(/slide(\d+)-([\w-]*?)(?=slide\d+-|[^\w-]|$)/g)) {
    const { body, length } = bodyIn(rest);
    const code = `slide${format}-${rest.slice(0, length)}`;
    const isSound = rest.startsWith(payloadOf(body, Number(format)));
    if (isSound || starts.has(`slide${format}-${rest.slice(0, 8)}`)) codes.add(code);
    else falseStarts.push(code);
    if (falseStarts.length === mostFalseStarts || codes.size > mostGames) break;
  }
  return codes.size > 0 ? [...codes] : falseStarts.slice(-1);
}

export function parseCode(text: string, games: readonly Game[]): Recording {
  return playCode(unpackCode(text, games, new Budget()));
}

/** The game that a code says it holds, which is not played yet. */
export function unpackCode(text: string, games: readonly Game[], budget: Budget): Transcript {
  const match = /^slide(\d+)-(.*)$/.exec(unwrap(text));
  if (!match) refuse('that is not a replay code; a code starts with "slide2-"');
  const [, written, payload] = match;
  const format = Number(written);
  if (format > readers.length) refuse('this code is from a newer Slidekick; upgrade to open it');
  const stray = /[^\w-]/u.exec(payload);
  if (stray) refuse(`the code was altered: ${quote(stray[0])} cannot be part of one`);
  if (written.startsWith('0')) refuse('the code was altered: no such version was ever made');
  const { body, length } = bodyIn(payload);
  if (payload.length < length) refuse('the code is truncated: part of it is missing, so copy it again');
  if (payload !== payloadOf(body, format)) refuse('the code was altered: its checksum does not match');
  try {
    return readers[format - 1](new BitReader(body), games, budget) ?? refuse(noGame);
  } catch (error) {
    if (error instanceof RangeError) refuse(noGame);
    throw error;
  }
}

export function playCode(transcript: Transcript): Recording {
  return (isValidSetup(transcript.setup) && replay(transcript)) || refuse(noGame);
}
