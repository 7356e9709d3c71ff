import { useEffect, useMemo, useState } from 'react';
import type { Review } from '../../engine/coach';
import { formatCode } from '../../engine/code';
import type { Listener } from '../../engine/questions';
import type { Recording } from '../../engine/recording';
import { cacheFindings, type StudiedEntry, unreviewed } from '../../storage/history';
import { digestOf } from '../../storage/save';
import { useStage } from '../stage';
import { useAnswer } from '../use-answer';

/**
 * Has the coach review a game, while there is one. A draft comes first if a better review would have to wait for
 * tables, so the listener may hear two answers.
 */
export function useReview(recording: Recording, isWanted: boolean, listener: Listener<Review>): void {
  const { store, folder } = useStage().services;
  const code = useMemo(() => isWanted && formatCode(recording), [isWanted, recording]);
  const onAnswer = (review: Review | undefined): void => {
    if (!review) return;
    if (!review.isDraft) {
      store.noteAccuracy(recording, review.accuracy);
      cacheFindings(folder, digestOf(recording), review);
    }
    listener.onAnswer(review);
  };
  const ask = { ...listener, onAnswer };
  const first = useAnswer(recording.setup, 'review', code !== false && { code, isPatient: false }, ask);
  useAnswer(recording.setup, 'review', code !== false && first?.isDraft && { code, isPatient: true }, ask);
}

/** Has the games reviewed that lack findings, one at a time and newest first. Gives the games with what is known so far. */
export function useFindings(known: readonly StudiedEntry[], isWanted = true): readonly StudiedEntry[] {
  const { store, folder, askCoach } = useStage().services;
  const [found, setFound] = useState<ReadonlyMap<string, StudiedEntry['findings']>>(new Map());
  const games = known.map((game) => (found.has(game.id) ? { ...game, findings: found.get(game.id) } : game));
  const next = isWanted ? unreviewed(games).at(0) : undefined;
  useEffect(() => {
    const code = next && store.codeOf(next);
    if (!next || !code) return undefined;
    const onAnswer = (review: Review): void => {
      cacheFindings(folder, next.digest, review);
      setFound((all) => new Map(all).set(next.id, { ...review.findings, accuracy: review.accuracy }));
    };
    return askCoach(next, 'review', { code, isPatient: false }, { onAnswer });
  }, [next, store, folder, askCoach]);
  return games;
}
