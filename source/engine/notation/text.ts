import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Reads UTF-8, or what a byte-order mark names. Without its NULs, unmarked UTF-16 is ASCII. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes).replaceAll('\0', '');
}
