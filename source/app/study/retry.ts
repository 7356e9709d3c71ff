import { type Direction, directionNames } from '../../engine/board';
import { type Advice, type Grade, gradeMove, type Review } from '../../engine/coach';
import type { Tries } from '../../ui/stage';
import type { Tone } from '../../ui/theme';
import { formatCount } from '../../ui/wording';

/** A mistake being tried again: the move that was tried, and in a puzzle the coach's way on from there. */
export type Trial = { readonly tried?: Direction; readonly way?: Advice };

export type Note = { readonly title: string; readonly tone: Tone; readonly text: string };

type Verdict = Note & { readonly isFound?: boolean };

const verdicts: Record<Grade, Omit<Verdict, 'text'>> = {
  best: { title: 'The best move!', tone: 'good', isFound: true },
  good: { title: 'A good move', tone: 'good', isFound: true },
  inaccurate: { title: 'Not quite', tone: 'gold' },
  blunder: { title: 'A blunder', tone: 'bad' },
};

/** The question about the mistake at `index`, and then the verdict on the move that was tried. */
export function trialNote({ mistakes, curve }: Review, index: number, { tried, way }: Trial): Verdict {
  const { number, played, best, ratings, reason } = mistakes[index];
  if (!tried) {
    const text = `Find a better move than ${directionNames[played]}, your move ${formatCount(number)}.`;
    return { title: `Mistake ${index + 1} of ${mistakes.length}`, tone: 'accent', text };
  }
  // A reason may set a move against the best, which a failed try must not give away.
  const discreet = (text: string): string =>
    new RegExp(`\\b${directionNames[best]}\\b`, 'i').test(text) ? '' : `${text} `;
  if (tried === played)
    return { title: 'The same again', tone: 'bad', text: `${discreet(reason)}Try another.` };
  const rating = ratings?.moves.find(({ move }) => move === tried);
  if (ratings && rating) {
    const top = ratings.moves[0].safety;
    const verdict = verdicts[gradeMove(ratings, tried) ?? 'good'];
    const why = verdict.isFound ? `${rating.reason} ` : discreet(rating.reason);
    return {
      ...verdict,
      text: `${why}Safety ${rating.safety}%${rating.safety < top ? `, where ${top}% is possible` : ''}.`,
    };
  }
  if (tried === best) return { ...verdicts.best, text: 'That takes the shortest way that the coach knows.' };
  if (!way) return { title: 'Coach', tone: 'accent', text: 'Thinking…' };
  return way.moves.length < curve[number - 1]
    ? { ...verdicts.good, text: "That is as short as the coach's way." }
    : { ...verdicts.inaccurate, text: 'The coach finds no way on from there that is as short.' };
}

/** Once a better move is found, further tries are only curiosity. */
export function withTry(tries: Tries | undefined, move: Direction, isFound = false): Tries {
  return tries?.isFound ? tries : { moves: [...new Set([...(tries?.moves ?? []), move])], isFound };
}

export function describeTries(tries: Tries | undefined): Omit<Note, 'title'> {
  if (!tries) return { text: 'Not tried', tone: 'accent' };
  if (!tries.isFound) return { text: 'Missed', tone: 'bad' };
  const { length } = tries.moves;
  return length === 1
    ? { text: 'Found at once', tone: 'good' }
    : { text: `Found at try ${length}`, tone: 'gold' };
}
