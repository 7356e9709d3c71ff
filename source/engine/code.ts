import { unpackFormat1 } from './code-format-1';
import { packGame, unpackGame } from './code-format-2';
import type { Game } from './game';
import { InputError, quote } from './input-error';
import { hashText } from './random';
import { isValidSetup, type Recording, replay, startRecording, type Transcript } from './recording';
import { ByteReader, packNumber } from './varints';

const version = 2;
const checksumBytes = 4;

/** From format 2 on it covers the version, so that no body is read in the wrong format. */
const checksumOf = (body: Buffer, format: number): number =>
  hashText((format === 1 ? '' : String(format)) + body.toString('latin1'));

/** Codes reach us wrapped over lines, quoted, or both. */
const unwrap = (text: string): string => text.replace(/[\s"'`‘’“”\\>]/g, '');

export function formatCode(transcript: Transcript): string {
  const body = packGame(transcript);
  const checksum = Buffer.alloc(checksumBytes);
  checksum.writeUInt32BE(checksumOf(body, version));
  return `slide${version}-${Buffer.concat([packNumber(body.length), body, checksum]).toString('base64url')}`;
}

export function holdsCode(text: string): boolean {
  return /slide\d+-/.test(unwrap(text));
}

/** Words run together can look like the start of a code, as in "speedslide 2-1", but not this often. */
const mostFalseStarts = 1000;

/** Picks a code out of a longer text. A code says how long it is, so what follows it can be left off. */
export function findCode(text: string): string {
  // Each candidate ends where the next starts, so no part of the text is read twice.
  const candidates = unwrap(text)
    .split(/(?=slide\d+-)/, mostFalseStarts)
    .flatMap((part) => {
      const match = /^slide(\d+)-([\w-]*)/.exec(part);
      return match ? [{ version: match[1], payload: payloadIn(match[2]) }] : [];
    });
  const found = candidates.find((each) => isSound(each.payload, Number(each.version))) ?? candidates.at(-1);
  return found ? `slide${found.version}-${found.payload}` : text;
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
  if (!match) throw new InputError(`that is not a replay code; a code starts with "slide${version}-"`);
  const [, written, payload] = match;
  const format = Number(written);
  if (format > version) throw new InputError('this code is from a newer Slidekick; upgrade to open it');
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
    return format === 1 ? unpackFormat1(body, games) : unpackGame(body, games);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
