import { formatCode } from '../engine/code';
import { keepsStreak } from '../engine/daily';
import type { Transcript } from '../engine/recording';
import { scoringOf, type Summary } from '../engine/scores';
import { describeGame, describeOutcome, formatScore, plural } from './wording';

/** Gathers what is printed once the screen has closed, where it can be selected and copied. */
export class Farewell {
  /** This sitting's games, by id, the most recently played last. */
  readonly #played = new Map<string, Summary>();
  readonly #dailies = new Map<string, Summary>();
  readonly #notes = new Set<string>();

  played(id: string, game: Summary): void {
    this.#played.delete(id);
    this.#played.set(id, game);
    this.daily(game);
  }

  strike(id: string, struck: boolean): void {
    const game = this.#played.get(id);
    if (game) this.#played.set(id, { ...game, struck });
  }

  /** A second attempt does not displace the day's ranked result. */
  daily(game: Summary): void {
    const name = describeGame(game);
    if (keepsStreak(game) && !this.#dailies.get(name)?.ranked) this.#dailies.set(name, game);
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

  text(streak: () => number): string {
    const last = this.games().at(0);
    // A challenge can be won by a game that was lost.
    const outcome =
      !last || (last.isChallenge && last.status !== 'playing') ? '' : ` (${describeOutcome(last)})`;
    return [
      last ? `${describeGame(last)}: ${describeResult(last)}${outcome}` : 'Thanks for playing Slidekick.',
      ...[...this.#dailies.values()].map((daily) => shareText(daily, streak())),
      ...this.#notes,
    ].join('\n\n');
  }
}

function describeResult(game: Summary): string {
  const { label, unit, reaches } = scoringOf(game);
  const moves = plural(game.moves, 'move');
  if (unit === 'moves') return moves;
  const level = reaches === 'level' ? `level ${game.reached}, ` : '';
  return `${level}${label.toLowerCase()} ${formatScore(game, game.score)} in ${moves}`;
}

function shareText(summary: Summary, streak: number): string {
  const { game, daily = '', score, moves, reached, ranked } = summary;
  const figure = formatScore(summary, score);
  const result =
    scoringOf(summary).unit !== 'ms' ? `${figure} points · best tile ${reached}` : `Solved in ${figure}`;
  return [
    `Slidekick Daily ${game.title} · ${daily}${ranked ? '' : ' (unranked)'}`,
    `${result} · ${plural(moves, 'move')}`,
    `Streak: ${plural(streak, 'day')}`,
  ].join('\n');
}
