/**
 * What the coach's figures for a board are, and so whose. Each is a chance.
 *
 * - `human`: that a good human player makes the goal, which is the next tile.
 * - `coach`: that the coach comes through the stretch of play that it can see. It stands in where people have almost none.
 * - `exact`: that perfect play makes the goal, on a small board.
 * - `trials`: that a player who does not think ahead lasts some more `moves`, on all other boards. It is called safety.
 */
export type Measure =
  | { readonly kind: 'human' | 'coach' | 'exact'; readonly goal: number }
  | { readonly kind: 'trials'; readonly moves: number; readonly goal?: undefined };

export function isSameMeasure(one: Measure, other: Measure): boolean {
  return one.kind === other.kind && one.goal === other.goal;
}

/** Short enough for the title of the narrowest panel. */
export function titleOf({ kind, goal = 0 }: Measure): string {
  return {
    human: `Chance of ${goal}`,
    coach: "Coach's own chance",
    exact: `Exact chance of ${goal}`,
    trials: 'Safety',
  }[kind];
}

/** Completes "Each figure is …". */
export function meaningOf(measure: Measure): string {
  if (measure.kind === 'trials')
    return `the chance to last ${measure.moves} more moves without thinking ahead`;
  return {
    human: `the chance that a good human player makes ${measure.goal}`,
    coach: `the coach's own chance to stay on course for ${measure.goal}`,
    exact: `the exact chance that perfect play makes ${measure.goal}`,
  }[measure.kind];
}

export function percentOf(chance: number): number {
  return Math.round(100 * chance);
}
