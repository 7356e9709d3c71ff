// A file of lines, each `{"version":…,"checksum":…,"data":…}`, where the checksum is the CRC-32 of the compact JSON of
// `data`. It can be added to, and damage costs only its own line.

import { crc32 } from 'node:zlib';
import { ifPossible } from './files';

/** `json` is the text that the checksum should cover. */
export type Line = Readonly<{ version: number; checksum: unknown; data: unknown; json: string }>;

export function formatLine(version: number, data: object): string {
  const json = JSON.stringify(data);
  return `{"version":${version},"checksum":${crc32(json)},"data":${json}}\n`;
}

/** Has nothing in the place of a line that cannot be parsed. An editor may have spread a single line over many. */
export function parseLines(text: string): (Line | undefined)[] {
  const whole = parseLine(text);
  return whole ? [whole] : (text.match(/\S[^\r\n]*/g) ?? []).map(parseLine);
}

function parseLine(text: string): Line | undefined {
  return ifPossible(() => {
    const { version, checksum, data = null } = JSON.parse(text) as Record<string, unknown>;
    return typeof version === 'number' ? { version, checksum, data, json: JSON.stringify(data) } : undefined;
  });
}

/** The data of a line that is as this version wrote it. */
export function dataOf(line: Line | undefined, version: number): unknown {
  return line?.version === version && line.checksum === crc32(line.json) ? line.data : undefined;
}
