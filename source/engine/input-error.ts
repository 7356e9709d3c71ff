/** Input that was read but cannot be served. The message is for the player. */
export class InputError extends Error {}

/** The board is well formed, but has no solution. */
export class UnsolvableError extends InputError {}

export function refuse(message: string): never {
  throw new InputError(message);
}

/** Shows outside text in a message: short, and with nothing that a terminal would act on. */
export function quote(text: string, limit = 24): string {
  const short = text.length > limit ? `${text.slice(0, limit)}...` : text;
  return `"${short.replace(/\p{C}/gu, '?')}"`;
}
