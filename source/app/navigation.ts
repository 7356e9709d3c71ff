import { branchFrom, type Setup, startRecording, unrankedSetup } from '../engine/recording';
import { attemptsAt, dailySetup, dateOf } from '../engine/scores/daily';
import type { Entry } from '../storage/saved-game';
import type { Transition } from '../terminal/transitions';
import type { Destination, Route } from '../ui/routes';
import type { Services } from '../ui/services';

/** Of the boards that were dealt and never touched, only the newest is worth offering. */
export function continuable({ games, isDebug }: Services): Entry[] {
  return games.resumable(isDebug).filter(({ moves }, index) => moves > 0 || index === 0);
}

/** Does the reading and the dealing that a destination asks for. */
export function resolve(destination: Exclude<Destination, { scene: 'exit' }>, services: Services): Route {
  const { games, isDebug } = services;
  const start = (setup: Setup): Route => ({
    scene: 'play',
    recording: startRecording(isDebug ? unrankedSetup(setup) : setup),
  });
  const resume = (entry: Entry): Route => resolve({ scene: 'saved-game', entry, to: 'play' }, services);

  switch (destination.scene) {
    case 'new-game':
      return start({ rules: destination.rules, seed: services.freshSeed(), fair: true });
    case 'daily-game': {
      const date = dateOf(services.now());
      const attempts = attemptsAt(games.resumable(isDebug), destination.game, date);
      const begun = attempts.find(({ ranked }) => ranked) ?? attempts.at(0);
      return begun ? resume(begun) : start(dailySetup(destination.game, date, games.highlights()));
    }
    case 'branch':
      games.unrankTwinsOf(destination.of, 'branch');
      return { scene: 'play', recording: branchFrom(destination.from) };
    case 'saved-game': {
      const { entry, to, back = { scene: 'menu' } } = destination;
      const loaded = games.load(entry);
      return loaded ? { scene: to, back, ...loaded } : back;
    }
    case 'continue': {
      const entries = continuable(services);
      return entries.length === 1 ? resume(entries[0]) : destination;
    }
    default:
      return destination;
  }
}

export function transitionBetween(from: Route, to: Route): Transition | undefined {
  // The title ends on the very picture that heads the menu, and the goodbye has a motion of its own.
  if (from.scene === 'title' || to.scene === 'goodbye') return undefined;
  if (from.scene === 'play' || to.scene === 'play') return 'scatter';
  return to.scene === 'menu' || from.scene === 'replay' || from.scene === 'review'
    ? 'slide-back'
    : 'slide-in';
}
