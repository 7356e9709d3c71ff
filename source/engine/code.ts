import { hashText } from './hash';
import { InputError, quote } from './input-error';
import { ByteReader, packNumbers } from './bytes';
import { packGame, unpackGame } from './code-body';
import { type Recording, replay } from './recording';

const version = 1;
const checksumBytes = 4;

const checksumOf = (body: Buffer): number => hashText(body.toString('latin1'));

/** Codes reach us wrapped over lines, quoted, or both. */
const tidy = (text: string): string => text.replace(/[\s"'`‘’“”\\>]/g, '');

export function formatCode({ setup, log }: Pick<Recording, 'setup' | 'log'>): string {
  const body = packGame(setup, log);
  const checksum = Buffer.alloc(checksumBytes);
  checksum.writeUInt32BE(checksumOf(body));
  return `slide${version}-${Buffer.concat([packNumbers([body.length]), body, checksum]).toString('base64url')}`;
}

export function looksLikeCode(text: string): boolean {
  return /^slide\d+-/.test(tidy(text));
}

/** Picks a code out of a longer text. A code says how long it is, so what follows it can be left off. */
export function findCode(text: string): string {
  const match = /(slide\d+-)([\w-]*)/.exec(tidy(text));
  if (!match) return text;
  const [code, prefix, payload] = match;
  try {
    const length = new ByteReader(Buffer.from(payload, 'base64url')).number();
    const bytes = packNumbers([length]).length + length + checksumBytes;
    return prefix + payload.slice(0, Math.ceil((bytes * 4) / 3));
  } catch {
    return code;
  }
}

export function parseCode(text: string): Recording {
  const match = /^slide(\d+)-(.*)$/.exec(tidy(text));
  if (!match) throw new InputError(`that is not a replay code; a code starts with "slide${version}-"`);
  const [, written, payload] = match;
  if (Number(written) > version)
    throw new InputError('this code is from a newer Slidekick; upgrade to open it');
  const stray = /[^\w-]/u.exec(payload);
  if (stray) throw new InputError(`the code was altered: ${quote(stray[0])} cannot be part of one`);
  if (written !== String(version))
    throw new InputError('the code was altered: no such version was ever made');

  const recording = playBody(checkedBody(payload));
  if (!recording) throw new InputError('the code was altered: it holds no game that the rules allow');
  return recording;
}

function checkedBody(payload: string): Buffer {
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
  // The last character has spare bits, which only encoding again can vouch for.
  if (checksum !== checksumOf(body) || reader.left > 0 || bytes.toString('base64url') !== payload) {
    throw new InputError('the code was altered: its checksum does not match');
  }
  return body;
}

function playBody(body: Buffer): Recording | undefined {
  let game: Pick<Recording, 'setup' | 'log'>;
  try {
    game = unpackGame(body);
  } catch {
    return undefined;
  }
  const recording = replay(game.setup, game.log);
  // A game logs only what took effect, so an action that falls away here was never played.
  return recording.log === game.log ? recording : undefined;
}
