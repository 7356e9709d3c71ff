import { crc32 } from 'node:zlib';
import * as v from 'valibot';
import { ifPossible } from './files';

// A file of lines, each `{"version":…,"checksum":…,"data":…}`. It can be added to, and damage costs only its own line.

const schema = v.object({
  version: v.number(),
  checksum: v.optional(v.unknown()),
  data: v.optional(v.unknown(), null),
});

/** `json` is the compact text of `data`, which is what the checksum covers. */
export type Line = v.InferOutput<typeof schema> & { readonly json: string };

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
    const line = v.parse(schema, JSON.parse(text));
    return { ...line, json: JSON.stringify(line.data) };
  });
}

/** The data of a line that is as this version wrote it. */
export function dataOf(line: Line | undefined, version: number): unknown {
  return line?.version === version && line.checksum === crc32(line.json) ? line.data : undefined;
}
