import type { Action } from './action';
import { attemptsAt } from './daily';
import { type Recording, type Setup, standingOf } from './recording';
import { formatVariant, groupBy, scoringOf, type Summary } from './scores';

// Who is ranked. Only what the player chose costs a rank, and a pasted solve: never a crash, lag, a second window or a
// wrong clock. A game's own set-up and log say whether it can be ranked; these rules add what lies outside it. They
// look only at stored facts, so machines with the same files come to the same ranks.

/** A game among the others that could claim its rank. */
export type Contender = Summary & {
  /** Shared by the forks of one game. */
  readonly id: string;
  /** Equal for games of one seed. */
  readonly deal: string;
  /** Equal for games of one deal and the same steps. */
  readonly digest: string;
  /** When it was last played, and when this fork or attempt began, on a clock that never runs backwards. */
  readonly order: number;
  readonly since: number;
};

/** For each deal that the player has had help with, the order of the first help. */
export type Help = ReadonlyMap<string, number>;

/** Ranks only the first of a game's forks, or of a daily's attempts, and none that was helped. Others stay the same objects. */
export function withRanks<Item extends Contender>(games: readonly Item[], help: Help): Item[] {
  const ranked = games.filter((game) => game.ranked);
  const rivals = groupBy(ranked, ({ daily, deal, id }) => (daily === undefined ? id : deal));
  const late = new Set(rivals.flatMap((group) => group.sort(firstAttemptFirst).slice(1)));
  return games.map((game) => (late.has(game) || wasHelped(game, help) ? { ...game, ranked: false } : game));
}

/** Forks on two machines began at the same moment. Then it is the first to end, or else the further one. */
function firstAttemptFirst(a: Contender, b: Contender): number {
  const endOf = ({ status, order }: Contender): number => (status === 'playing' ? Number.MAX_VALUE : order);
  return (
    Number(b.isBegun) - Number(a.isBegun) ||
    a.since - b.since ||
    endOf(a) - endOf(b) ||
    b.moves - a.moves ||
    (a.digest < b.digest ? -1 : 1)
  );
}

/** Help with a deal unranks its games that were not over by then, even one that had not begun. */
export function wasHelped({ ranked, deal, status, order }: Contender, help: Help): boolean {
  const first = help.get(deal);
  return ranked && first !== undefined && (status === 'playing' || order > first);
}

/** Whether the player took help between two states of a game. Its other copies then lose their rank too. */
export function tookHelp(before: Recording, after: Recording): boolean {
  return before.ranked && !after.ranked;
}

/** A game's log as it is opened or shared: with an unrank, if the list has taken a rank that its own log keeps. */
export function logAsListed(log: string, own: Summary, listed: Summary): string {
  // Nothing can follow the giving up of a game.
  return own.ranked && !listed.ranked ? log.replace(/x?$/, 'h$&') : log;
}

/** The next attempt at a daily. Only the first is ranked, and only if its deal has not been seen. */
export function nextAttempt(daily: Setup, deal: string, games: readonly Summary[], help: Help): Setup {
  return { ...daily, fair: attemptsAt(games, daily.game, daily.daily).length === 0 && !help.has(deal) };
}

/** A challenge is unranked, as its deal was not left to chance, unless it is the first attempt at today's daily. */
export function countsAsDaily(rival: Setup, next: Setup): boolean {
  const isSameDeal = String(rival.seed) === String(next.seed) && !rival.board;
  return next.fair && next.rules !== undefined && isSameDeal && formatVariant(rival) === formatVariant(next);
}

/** Whose rank a look at a game could cost: its own, or that of another game or a coming daily with its deal. */
export type RankHolder = 'own' | 'other' | undefined;

export function stakeIn(
  { deal, digest }: Pick<Contender, 'deal' | 'digest'>,
  games: readonly Contender[],
  comingDeals: readonly string[],
): RankHolder {
  const twins = games.filter((game) => game.status === 'playing' && game.ranked && game.deal === deal);
  if (twins.length > 0) return twins.every((twin) => twin.digest === digest) ? 'own' : 'other';
  return comingDeals.includes(deal) ? 'other' : undefined;
}

/** What costs the rank when a game is studied: nothing, the coach's help, the first look, or the review just asked for. */
export type Stake = 'none' | 'ranked' | 'covered' | 'just-unranked';

export function costOfStudy(recording: Recording, holder: RankHolder, isReview: boolean): Stake {
  if (holder !== 'own') return holder ? 'covered' : 'none';
  if (standingOf(recording).moves === 0) return 'ranked';
  if (isReview) return 'just-unranked';
  // To look at a race with its clock stopped is free thinking time.
  return scoringOf(recording.setup).unit === 'ms' ? 'covered' : 'ranked';
}

/** A review shows the better move, so taking the game's end back after one costs the rank. */
export function undoesAfterReview({ ranked }: Recording, { type }: Action, wasReviewed = false): boolean {
  return wasReviewed && ranked && type === 'undo';
}

/** No hand keeps up this pace. Presses that come closer than this have arrived together, in a burst. */
const leastPressMs = 15;
/** The pace of a key that is held down, which is the most that a stalled link can have saved up. */
const repeatMs = 30;
/** A link may release its keys in pieces, so a burst of this many needs no silence before it. */
const freeBurst = 50;
/** So many moves of a solve can be played without seeing the board. */
const blindMoves = 12;

/**
 * Whether a race was pasted, by the times of the presses that made a move. Lag delivers keys together just as a paste
 * does, but only as many as were typed meanwhile, and never nearly the whole solve.
 */
export function isPasted(race: Recording, pressTimes: readonly number[]): boolean {
  const bursts: { silenceMs: number; presses: number }[] = [];
  for (const [index, time] of pressTimes.entries()) {
    const silenceMs = index === 0 ? 0 : time - pressTimes[index - 1];
    if (index > 0 && silenceMs < leastPressMs) bursts[bursts.length - 1].presses++;
    else bursts.push({ silenceMs, presses: 1 });
  }
  if (bursts.some(({ silenceMs, presses }) => presses > freeBurst + silenceMs / repeatMs)) return true;
  const { phase, moves, score: ms } = standingOf(race);
  const isInstant = pressTimes.length > 3 && ms < (pressTimes.length - 1) * leastPressMs;
  const isOneBurst = bursts.some(({ presses }) => presses > Math.max(blindMoves, 0.75 * moves));
  return phase === 'over' && (isInstant || isOneBurst);
}
