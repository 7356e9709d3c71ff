import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import type { Coach } from './coach';
import { dateOf } from './daily';
import { type Exercise, keyOf, type Training } from './exercise';
import { groupBy, type Moment } from './scores';
import { type History, skillIn, studiedGames } from './training';

// Chooses a set of exercises: those that are due, and then new ones.

export type SetRequest = { readonly history: History; readonly now: Moment; readonly topic?: string };

const setSize = 8;
const topicSetSize = 3;
/** The rest wait, so that a set always has something new. */
const mostDue = 5;

const ratings = { right: Rating.Good, helped: Rating.Hard, wrong: Rating.Again } as const;

/** The exercises that come back, with when each is due: the player's own, and new ones that were missed. */
function scheduleOf({ games, attempts }: History): { exercise: Exercise; due: number }[] {
  const scheduler = fsrs({ enable_short_term: false });
  const tried = groupBy(attempts, ({ exercise }) => keyOf(exercise));
  const keys = new Set(tried.map(([{ exercise }]) => keyOf(exercise)));
  const untried = games
    .slice(0, studiedGames)
    .flatMap(({ findings }) => findings?.exercise ?? [])
    .filter((exercise) => !keys.has(keyOf(exercise)) && keys.add(keyOf(exercise)));
  const returning = tried.flatMap((tries) => {
    const [{ exercise, outcome, time }] = tries;
    if (exercise.source === 'new' && (outcome === 'right' || exercise.kind === 'lesson')) return [];
    let card = createEmptyCard(time);
    for (const each of tries) card = scheduler.next(card, each.time, ratings[each.outcome]).card;
    return { exercise, due: card.due.getTime() };
  });
  return [...untried.map((exercise) => ({ exercise, due: 0 })), ...returning.sort((a, b) => a.due - b.due)];
}

export function chooseSet({ topics }: Training, coach: Coach, request: SetRequest): Exercise[] {
  const { history, now, topic } = request;
  const today = dateOf(now);
  const dateAt = (time: number): string => dateOf({ ...now, time });
  // An attempt under a clock that ran ahead would put its exercise off until then.
  const attempts = history.attempts.filter(({ time }) => dateAt(time) <= today);
  const due = scheduleOf({ ...history, attempts })
    .filter(({ due: time }) => topic === undefined && dateAt(time) <= today)
    .slice(0, mostDue)
    .map(({ exercise }) => exercise);
  const made = coach.exercises({
    // Each attempt changes the seed, so that asking again gives more.
    seed: `${today}/${history.attempts.length}`,
    count: topic ? topicSetSize : setSize - due.length,
    topic,
    skills: Object.fromEntries(topics.map(({ id }) => [id, skillIn(id, history)])),
    samples: history.games.flatMap(({ findings }) => findings?.sample ?? []),
  });
  return [...due, ...made];
}
