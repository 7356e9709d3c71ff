import { standingOf } from '../games/index';
import { type Recording, statusOf } from '../engine/recording';
import { streakOf } from '../engine/scores/daily';
import { type Moment, summarize, type Summary } from '../engine/scores/summary';
import { levelName } from '../games/speedslide/level';
import { describeGame, describeOutcome, formatScore, gameTitles, plural } from '../ui/wording';
import type { GameStore } from '../storage/game-store';

/** Gathers what is printed once the screen has closed, where it can be selected and copied. */
export class Farewell {
  #last?: Recording;
  readonly #dailies = new Map<string, Summary>();
  readonly #notes = new Set<string>();

  played(recording: Recording): void {
    this.#last = recording;
    if (recording.setup.daily && standingOf(recording.state).isOver) this.share(summarize(recording));
  }

  /** A practice run does not displace the day's ranked result. */
  share(daily: Summary): void {
    const name = describeGame(daily);
    if (!this.#dailies.get(name)?.ranked) this.#dailies.set(name, daily);
  }

  note(text: string): void {
    this.#notes.add(text);
  }

  text(games: GameStore, now: Moment): string {
    const shares = [...this.#dailies.values()].map((daily) => shareText(daily, streakOf(games.all(), now)));
    return [
      this.#last ? scoreLine(this.#last) : 'Thanks for playing Slidekick.',
      ...shares,
      ...this.#notes,
    ].join('\n\n');
  }
}

function scoreLine(recording: Recording): string {
  const { state } = recording;
  const summary = summarize(recording);
  const level = state.game === 'speedslide' ? `level ${levelName(state.level)}, ` : '';
  const score = `${state.game === 'sprint' ? 'time' : 'score'} ${formatScore(summary)}`;
  const isLostRun = state.game === 'speedslide' && statusOf(recording) === 'lost';
  const outcome = isLostRun ? 'game over' : describeOutcome(summary);
  return `${describeGame(summary)}: ${level}${score} in ${plural(summary.moves, 'move')} (${outcome})`;
}

function shareText(summary: Summary, streak: number): string {
  const { rules, daily = '', moves, reached, ranked } = summary;
  const result =
    rules.game === 'sprint'
      ? `Solved in ${formatScore(summary)}`
      : `${formatScore(summary)} points · best tile ${reached}`;
  return [
    `Slidekick Daily ${gameTitles[rules.game]} · ${daily}${ranked ? '' : ' (unranked)'}`,
    `${result} · ${plural(moves, 'move')}`,
    `Streak: ${plural(streak, 'day')}`,
  ].join('\n');
}
