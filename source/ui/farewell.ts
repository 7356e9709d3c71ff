import { formatCode } from '../engine/code';
import { keepsStreak } from '../engine/daily';
import type { Transcript } from '../engine/recording';
import { groupBy, scoringOf, type Summary } from '../engine/scores';
import { describeGame, describeOutcome, formatScore, plural } from './wording';

/** Gathers what is printed once the screen has closed, where it can be selected and copied. */
export class Farewell {
  /** This sitting's games, by id, the most recently played last. */
  readonly #played = new Map<string, Summary>();
  readonly #notes = new Set<string>();

  played(id: string, game: Summary): void {
    this.#played.delete(id);
    this.#played.set(id, game);
  }

  strike(id: string, struck: boolean): void {
    const game = this.#played.get(id);
    if (game) this.#played.set(id, { ...game, struck });
  }

  note(text: string): void {
    this.#notes.add(text);
  }

  /** The code is all that is left of a game that the disk refused. */
  unsaved(game: Transcript & { readonly summary: Summary }): void {
    const what = `${describeGame(game.summary)} could not be saved. This line opens it, and p plays on:`;
    this.note(`${what}\nslidekick replay ${formatCode(game)}`);
  }

  /** Newest first, without the boards that were only dealt. */
  games(exceptId?: string): Summary[] {
    return [...this.#played]
      .flatMap(([id, game]) => (game.isBegun && id !== exceptId ? [game] : []))
      .reverse();
  }

  /** `share` gives the message for a daily game, by its id. */
  text(share: (id: string) => string | undefined): string {
    const last = this.games().at(0);
    // A second attempt does not displace the day's ranked result.
    const done = [...this.#played].filter(([, game]) => keepsStreak(game));
    const dailies = groupBy(done, ([, game]) => describeGame(game))
      .map((tries) => tries.find(([, { ranked }]) => ranked) ?? tries[tries.length - 1])
      .flatMap(([id]) => share(id) ?? []);
    // A challenge can be won by a game that was lost.
    const outcome =
      !last || (last.isChallenge && last.status !== 'playing') ? '' : ` (${describeOutcome(last)})`;
    return [
      last ? `${describeGame(last)}: ${describeResult(last)}${outcome}` : 'Thanks for playing Slidekick.',
      ...new Set([...dailies, ...this.#notes]),
    ].join('\n\n');
  }
}

/** As "score 1,288 in 130 moves". */
export function describeResult(game: Summary): string {
  const { label, unit, reaches } = scoringOf(game);
  const moves = plural(game.moves, 'move');
  if (unit === 'moves') return moves;
  const level = reaches === 'level' ? `level ${game.reached}, ` : '';
  return `${level}${label.toLowerCase()} ${formatScore(game, game.score)} in ${moves}`;
}
