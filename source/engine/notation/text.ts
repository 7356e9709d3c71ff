const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

/** Decodes a file as editors and spreadsheets save it: UTF-8, UTF-16 of either order, or a Windows code page. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return new TextDecoder('latin1').decode(bytes);
  }
}
