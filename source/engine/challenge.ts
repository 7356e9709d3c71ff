import { actionsOf, hasGivenTiles, isStep } from './action';
import { formatCode } from './code';
import { apply, type Recording, type Setup, standingOf, startRecording, unrankedSetup } from './recording';
import { compareResults, scoringOf, summarize } from './scores';
import { stepTimes } from './timeline';

/** How far a game had come after a number of moves, and at what time on its clock. */
type Pace = { readonly progress: number; readonly ms: number };

/** A rival's game, with nothing left of it but its pace. It is indexed by the number of moves. */
export type Ghost = readonly Pace[];

/** Why a game cannot be a challenge, if it cannot. */
export function whyNoChallenge({ log }: Pick<Recording, 'log'>): string | undefined {
  return hasGivenTiles(log)
    ? 'this game cannot be a challenge: its new tiles are given, and fit only its own moves'
    : undefined;
}

/** The rival's deal, to be played against them. It is unranked, as the deal was not left to chance. */
export function challengeSetup(rival: Recording): Setup {
  return { ...unrankedSetup(rival.setup), rival: formatCode(rival) };
}

export function progressOf({ setup, state }: Recording): number {
  return setup.game.progress.of(state);
}

export function ghostOf({ setup, log }: Recording): Ghost {
  let recording = startRecording(setup);
  const ghost = [{ progress: progressOf(recording), ms: 0 }];
  const actions = actionsOf(log);
  const times = stepTimes(actions);
  let step = 0;
  for (const action of actions) {
    recording = apply(recording, action);
    if (!isStep(action)) continue;
    // An undo takes the last move's place away again.
    ghost.length = standingOf(recording).moves;
    ghost.push({ progress: progressOf(recording), ms: times[++step] });
  }
  return ghost;
}

/** The rival's progress at this time, where both games are against the clock, or else after this many moves. */
export function rivalProgress(
  ghost: Ghost,
  moves: number,
  ms?: number,
): { progress: number; hasEnded: boolean } {
  const isTimed = ms !== undefined && ghost[ghost.length - 1].ms > 0;
  const index =
    isTimed && moves > 0 ? ghost.findLastIndex((pace) => pace.ms <= ms) : Math.min(moves, ghost.length - 1);
  return { progress: ghost[index].progress, hasEnded: index === ghost.length - 1 };
}

export type Outcome = 'won' | 'lost' | 'drawn';

/** Where neither has a result to compare, the one who came further wins. */
export function outcomeOf(mine: Recording, rival: Recording): Outcome {
  const [ours, theirs] = [summarize(mine), summarize(rival)];
  // A solve that was played by --moves has no time.
  const isUntimed =
    scoringOf(theirs).unit === 'ms' &&
    theirs.status === 'won' &&
    ours.status === 'won' &&
    Math.min(ours.score, theirs.score) === 0;
  const lead = isUntimed
    ? theirs.moves - ours.moves
    : compareResults(ours, theirs) || (ours.status === 'won' ? 0 : progressOf(mine) - progressOf(rival));
  return lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn';
}
