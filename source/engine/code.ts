import { mostGames } from './action';
import { unpackFormat1 } from './code-format-1';
import { readFormat2, writeFormat2 } from './code-format-2';
import { needsFormat3, readFormat3, writeFormat3 } from './code-format-3';
import type { Game } from './game';
import { InputError, quote } from './input-error';
import { hashText } from './random';
import { isValidSetup, type Recording, replay, startRecording, type Transcript } from './recording';
import { BitReader, BitWriter, ByteReader, packNumber } from './varints';

const newestFormat = 3;
const checksumBytes = 4;

/** From format 2 on it covers the version, so that no body is read in the wrong format. */
const checksumOf = (body: Buffer, format: number): number =>
  hashText((format === 1 ? '' : String(format)) + body.toString('latin1'));

/** Codes reach us wrapped over lines, quoted, or both. */
const unwrap = (text: string): string => text.replace(/[\s"'`‘’“”\\>]/g, '');

/** Writes the oldest format that holds the game, so that as many releases as possible can read it. */
export function formatCode(transcript: Transcript): string {
  const [format, write] = needsFormat3(transcript.setup) ? [3, writeFormat3] : [2, writeFormat2];
  const writer = new BitWriter();
  write(writer, transcript);
  const body = writer.toBytes();
  const checksum = Buffer.alloc(checksumBytes);
  checksum.writeUInt32BE(checksumOf(body, format));
  return `slide${format}-${Buffer.concat([packNumber(body.length), body, checksum]).toString('base64url')}`;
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
    const payload = payloadIn(rest);
    const code = `slide${format}-${payload}`;
    if (starts.has(`slide${format}-${rest.slice(0, 8)}`) || isSound(payload, Number(format))) codes.add(code);
    else falseStarts.push(code);
    if (falseStarts.length === mostFalseStarts || codes.size > mostGames) break;
  }
  return codes.size > 0 ? [...codes] : falseStarts.slice(-1);
}

function payloadIn(text: string): string {
  try {
    const length = new ByteReader(Buffer.from(text.slice(0, 8), 'base64url')).number();
    const bytes = packNumber(length).length + length + checksumBytes;
    return text.slice(0, Math.ceil((bytes * 4) / 3));
  } catch {
    return text;
  }
}

function isSound(payload: string, format: number): boolean {
  try {
    checkedBody(payload, format);
    return true;
  } catch {
    return false;
  }
}

export function parseCode(text: string, games: readonly Game[]): Recording {
  const match = /^slide(\d+)-(.*)$/.exec(unwrap(text));
  if (!match) throw new InputError('that is not a replay code; a code starts with "slide2-"');
  const [, written, payload] = match;
  const format = Number(written);
  if (format > newestFormat) throw new InputError('this code is from a newer Slidekick; upgrade to open it');
  const stray = /[^\w-]/u.exec(payload);
  if (stray) throw new InputError(`the code was altered: ${quote(stray[0])} cannot be part of one`);
  if (written.startsWith('0')) throw new InputError('the code was altered: no such version was ever made');

  const game = unpack(checkedBody(payload, format), format, games);
  const recording = game && isValidSetup(game.setup) && replay(startRecording(game.setup), game.log);
  if (!recording) throw new InputError('the code was altered: it holds no game that the rules allow');
  return recording;
}

function checkedBody(payload: string, format: number): Buffer {
  const bytes = Buffer.from(payload, 'base64url');
  const reader = new ByteReader(bytes);
  let body: Buffer;
  let checksum: number;
  try {
    body = reader.bytes(reader.number());
    checksum = reader.bytes(checksumBytes).readUInt32BE();
  } catch {
    throw new InputError('the code is truncated: part of it is missing, so copy it again');
  }
  // The last character has spare bits, which only encoding again can check.
  if (checksum !== checksumOf(body, format) || reader.left > 0 || bytes.toString('base64url') !== payload) {
    throw new InputError('the code was altered: its checksum does not match');
  }
  return body;
}

function unpack(body: Buffer, format: number, games: readonly Game[]): Transcript | undefined {
  try {
    if (format === 1) return unpackFormat1(body, games);
    return (format === 2 ? readFormat2 : readFormat3)(new BitReader(body), games);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
