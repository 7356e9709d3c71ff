import { brotliDecompressSync } from 'node:zlib';
import { anchorOf, Endgame } from './endgame';
import { LateGame } from './late-game';
import { riskFrom, type Task } from './network';
import packedWeights from './weights.json' with { type: 'json' };

export type Network = { readonly task: Task; readonly weights: Int8Array };

/** Weights are stored as whole multiples of this. */
export const weightUnit = 0.5;

function unpack(task: Task): Network {
  const packed: Readonly<Record<string, string>> = packedWeights;
  const { buffer, byteOffset, length } = brotliDecompressSync(Buffer.from(packed[task.name], 'base64'));
  return { task, weights: new Int8Array(buffer, byteOffset, length) };
}

let lateGame: Network | undefined;
const endgames: (Network | undefined)[] = [];

/** Each network is unpacked when first needed. */
export function lateGameNetwork(): Network {
  return (lateGame ??= unpack(new LateGame()));
}

export function endgameNetwork(top: number): Network {
  return (endgames[anchorOf(top)] ??= unpack(new Endgame(anchorOf(top))));
}

/** More than any network has patterns. */
const places = new Int32Array(32);

export function sumOfWeights({ task, weights }: Network, top: number, bottom: number): number {
  task.locate(top, bottom, places, 0);
  let sum = 0;
  for (let pattern = 0; pattern < task.patternCount; pattern++) sum += weights[places[pattern]];
  return sum * weightUnit;
}

/** Each locked cell that should hold a larger tile than its neighbour, with that neighbour. */
const descents = [
  [0, 1],
  [1, 2],
  [0, 4],
  [1, 5],
  [4, 5],
];

/**
 * What arriving at an endgame counts for in the late game. Most of its risk lies further ahead than that network looks,
 * and in full it would be shunned. Locked tiles that are out of order cost nothing until they have to be joined.
 */
export function riskOfEntering(top: number, bottom: number): number {
  const isInOrder = descents.every(([near, far]) => ((top >> (near * 4)) & 15) > ((top >> (far * 4)) & 15));
  return 0.4 * riskFrom(sumOfWeights(endgameNetwork(top), top, bottom)) + (isInOrder ? 0 : 0.2);
}
