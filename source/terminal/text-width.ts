/**
 * The build puts this in place of `string-width`, whose Unicode tables take longer to load than the rest of the
 * game. Every character that we draw is one cell wide.
 */
export default function textWidth(text: string): number {
  // eslint-disable-next-line no-control-regex -- styles start with the escape character
  return (text.includes('\x1b') ? text.replace(/\x1b\[[\d;]*m/g, '') : text).length;
}
