import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Reads this encoding, or what a byte-order mark names. Without its NULs, unmarked UTF-16 is ASCII. */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  return legacyHookDecode(bytes, encoding).replaceAll('\0', '');
}

/** Decodes text as it arrives. The NULs stay in, so that the reader can count them against its limit. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder;
  let bytes: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    bytes = decoder ? chunk : Uint8Array.from([...bytes, ...chunk]);
    if (bytes.length >= 2) decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    if (decoder) yield decoder.decode(bytes, { stream: true });
  }
  yield decoder?.decode() ?? decodeText(bytes);
}

/** Drops invisible marks, and makes wide digits and odd spaces plain. NFKC is quadratic on a long run, and makes 2² 22. */
export function plainText(text: string): string {
  return text
    .replace(/[\p{Cf}\cZ]/gu, '')
    .replace(/[\xa0\u2000-\u202f\u3000\uff00-\uffee]{1,32}/g, (run) => run.normalize('NFKC'));
}
