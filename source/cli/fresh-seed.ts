/** Text that no other game has had, to make a seed from. */
export function freshSeedText(): string {
  return [Date.now(), Math.random() * 2 ** 53].map((number) => number.toString(36)).join('');
}
