import { decodeKeys, type Key, settleKeys } from './keys';

/** Long enough for the rest of an arrow key, short enough for Esc to feel immediate. */
const escapeWaitMs = 50;
const sequenceWaitMs = 500;

/** Reports keys in order, however the reads happen to cut them. Returns a function that stops it. */
export function listenForKeys(stream: NodeJS.EventEmitter, onKey: (key: Key) => void): () => void {
  let held = '';
  let timer: NodeJS.Timeout | undefined;

  const settle = (): void => {
    settleKeys(held).forEach(onKey);
    held = '';
  };

  const onData = (data: string): void => {
    clearTimeout(timer);
    // A letter in a read of its own was typed after Esc; with Alt the two would have come together.
    if (held.length === 1 && !/^[[O]/.test(data)) settle();
    const { keys, rest } = decodeKeys(held + data);
    held = rest;
    if (held !== '') timer = setTimeout(settle, held.length === 1 ? escapeWaitMs : sequenceWaitMs);
    keys.forEach(onKey);
  };

  stream.on('data', onData);
  return () => {
    clearTimeout(timer);
    stream.off('data', onData);
  };
}
