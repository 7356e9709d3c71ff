/** Input that was read but cannot be served. The message is for the player. */
export class InputError extends Error {}

/** The board is well formed, but has no solution. */
export class UnsolvableError extends InputError {}

/** A text as a whole is past a limit, so none of it is served. */
export class BudgetError extends InputError {}

export function refuse(message: string): never {
  throw new InputError(message);
}

/** Shows outside text in a message: short, and with nothing that a terminal would act on. */
export function quote(text: string, limit = 24): string {
  const short = text.length > limit ? `${text.slice(0, limit)}...` : text;
  return `"${short.replace(/\p{C}/gu, '?')}"`;
}

/** Gives an `InputError` in place of throwing it, so that the rest of the input can go on. */
export function orError<Value>(read: () => Value): Value | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError && !(error instanceof BudgetError)) return error;
    throw error;
  }
}
