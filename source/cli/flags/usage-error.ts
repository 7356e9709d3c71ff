/** The command line itself is wrong. */
export class UsageError extends Error {}

/** The number of single-letter slips between two words; swapped neighbours are one slip. */
function distance(a: string, b: string): number {
  const table = Array.from({ length: a.length + 1 }, (_, i) =>
    Array.from({ length: b.length + 1 }, (_, j) => i + j),
  );
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? table[i - 2][j - 2] + 1 : Infinity;
      table[i][j] = Math.min(
        table[i - 1][j] + 1,
        table[i][j - 1] + 1,
        table[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]),
        swap,
      );
    }
  }
  return table[a.length][b.length];
}

/** The name that a word was most likely meant to be, if any is near enough. */
export function nearest(word: string, names: readonly string[]): string | undefined {
  const typed = word.slice(0, 30).toLowerCase();
  const slips = (name: string): number =>
    typed.length > 2 && name.startsWith(typed) ? 1 : distance(typed, name);
  return names.filter((name) => slips(name) <= name.length / 2).sort((a, b) => slips(a) - slips(b))[0];
}
