import type { ReactElement } from 'react';
import { challengeSetup, ghostOf, whyNoChallenge } from '../engine/challenge';
import { formatCode, parseCode } from '../engine/code';
import { attemptsAt, dateOf } from '../engine/daily';
import { against, dealKey } from '../engine/friends';
import type { Game } from '../engine/game';
import { costOfStudy, countsAsDaily } from '../engine/ranking';
import type { Recording, Setup } from '../engine/recording';
import { freshSetup, startRecording, statusOf, unrankedSetup } from '../engine/recording';
import { bestOf, groupBy, isFinished, ofVariant, toResume, type Variant } from '../engine/scores';
import { GameStore } from '../storage/game-store';
import { readHistory, studiedEntries } from '../storage/history';
import { dealOf, type Entry } from '../storage/save';
import type { Transition } from '../terminal/transitions';
import type { Destination, Services } from '../ui/stage';
import type { Playable, View } from '../ui/view';
import { About } from './about';
import { ChallengeCard, HeadToHead } from './challenge';
import { Continue } from './continue';
import { Daily } from './daily';
import { Games } from './games';
import { HowToPlay } from './how-to-play';
import { type Card, MainMenu } from './main-menu';
import { Options } from './options';
import { Progress } from './scores/progress';
import { Scores } from './scores/scores';
import { SetUp } from './set-up';
import { Standings } from './standings';
import { Study } from './study/study';
import { Goodbye, Title } from './title';
import { Train } from './train/exercises';
import { Topics } from './train/topics';

/** The games, in order, with their views. */
export type Library = ReadonlyMap<Game, View>;

/** A scene with all that it shows, so that rendering it reads no files. A game in play becomes the menu's `choice`. */
export type Visit = Readonly<{ scene: Destination['scene']; element?: ReactElement; choice?: Game }>;

/** The list of games to continue shows this many boards. */
const mostContinued = 40;

export async function loadLibrary(games: readonly Playable[]): Promise<Library> {
  return new Map(await Promise.all(games.map(async (game) => [game, await game.loadView()] as const)));
}

/** Does the reading and the dealing that a destination asks for. */
export function visit(to: Destination, services: Services, library: Library, isAnimated: boolean): Visit {
  const { store, folder, isDebug, now } = services;
  const { scene, back, choice } = to;
  const show = (element: ReactElement): Visit => ({ scene, element });
  const onTo = (next: Destination): Visit => visit(next, services, library, isAnimated);
  const resumeOr = (entry: Entry | undefined, setup: () => Setup): Visit => {
    const recording = entry && store.load(entry);
    if (recording) return onTo({ scene: 'play', recording, id: entry.id });
    return onTo({ scene: 'play', recording: startRecording(isDebug ? unrankedSetup(setup()) : setup()) });
  };
  const viewOf = ({ game }: Pick<Variant, 'game'>): View => {
    const view = library.get(game);
    if (!view) throw new Error(`${game.title} is not in the list of games`);
    return view;
  };
  // Debug mode would unrank a game, so it leaves the ranked ones alone.
  const resumable = (): Entry[] => store.unfinished().filter(({ ranked }) => !(ranked && isDebug));
  const resumableOf = (variant: Variant): Entry | undefined =>
    toResume(ofVariant(resumable(), variant).filter(({ daily, isChallenge }) => !daily && !isChallenge));
  // Of the boards that were dealt and never touched, only the newest is worth offering.
  const continuable = (): Entry[] => resumable().filter(({ isBegun }, index) => isBegun || index === 0);
  const lastRulesOf = (game: Game, played: readonly Entry[]): Variant => {
    const isOwn = (each: Entry): boolean => each.game === game && !each.daily && !each.isChallenge;
    const last = game.options.length > 0 ? played.find(isOwn) : undefined;
    return { game, rules: last?.rules ?? (isDebug ? game.debugRules : undefined) ?? game.defaultRules };
  };
  const games = [...library.keys()];
  const chosenAfter = (played: readonly Entry[]): number =>
    games.indexOf(choice ?? played.at(0)?.game ?? games[0]);

  switch (to.scene) {
    case 'exit':
      return { scene };
    case 'title':
      return isAnimated ? show(<Title />) : onTo({ scene: 'menu' });
    case 'goodbye':
      return isAnimated ? show(<Goodbye games={services.farewell.games()} />) : onTo({ scene: 'exit' });
    case 'about':
      return show(<About />);
    case 'games':
      return show(<Games {...to} />);
    case 'options':
      return show(<Options game={games[0]} view={viewOf({ game: games[0] })} />);
    case 'help':
      return show(<HowToPlay views={[...library.values()]} page={to.page} back={back} />);
    case 'scores':
      return show(<Scores {...to} entries={store.all()} isPartial={folder.isPartlyUnreadable} />);
    case 'daily': {
      const dailies = games.filter(({ dailyRules }) => dailyRules);
      const setups = dailies.map((game) => store.dailySetup(game, dateOf(now())));
      return show(<Daily setups={setups} entries={store.all().filter(({ daily }) => daily)} now={now()} />);
    }

    case 'menu': {
      const played = store.highlights();
      const cards = [...library].map(([game, view]): Card => {
        const variant = lastRulesOf(game, played);
        const entry = resumableOf(variant);
        const recording = entry?.isBegun ? store.load(entry) : undefined;
        return { variant, view, recording, best: bestOf(ofVariant(played, variant)) };
      });
      const canContinue = continuable().length > 0;
      return show(<MainMenu {...{ cards, played, canContinue }} chosen={chosenAfter(played)} now={now()} />);
    }
    case 'setup': {
      const played = store.highlights();
      const choices = [...library].map(([game, view]) => ({ ...lastRulesOf(game, played), view }));
      return show(<SetUp {...{ choices, played }} chosen={chosenAfter(played)} />);
    }
    case 'continue': {
      const entries = continuable();
      if (entries.length === 1) return onTo({ scene: 'stored-game', entry: entries[0] });
      const unfinished = entries.map((entry, index) => ({
        entry,
        view: viewOf(entry),
        recording: index < mostContinued ? store.load(entry) : undefined,
      }));
      return entries.length > 0 ? show(<Continue games={unfinished} />) : onTo({ scene: 'menu' });
    }

    case 'resume':
    case 'new-game': {
      const entry = scene === 'resume' ? resumableOf(to.variant) : undefined;
      return resumeOr(entry, () => freshSetup(to.variant, services.freshSeed));
    }
    case 'daily-game': {
      const today = dateOf(now());
      return resumeOr(toResume(attemptsAt(resumable(), to.game, today)), () =>
        store.dailySetup(to.game, today),
      );
    }
    case 'stored-game': {
      const { entry, opening } = to;
      const recording = store.load(entry);
      if (!recording) return onTo(back ?? { scene: 'menu' });
      if (opening) return onTo({ scene: 'study', recording, opening, back });
      return onTo({ scene: 'play', recording, id: entry.id });
    }
    case 'play': {
      const { recording, id, wasStudied } = to;
      const { Screen } = viewOf(recording.setup);
      const rival = rivalOf(recording);
      const earlier = store.others(recording.setup, id);
      const element = (
        <Screen
          {...{ recording, earlier, back, wasStudied }}
          rival={rival && { recording: rival, ghost: ghostOf(rival) }}
          file={store.open(recording, id)}
          isResumed={id !== undefined}
        />
      );
      return { scene, element, choice: recording.setup.game };
    }
    case 'challenge': {
      const { rival, name, isNew } = to;
      const friend = { recording: rival, name };
      const mine = isNew ? undefined : finishedOn(rival, store.all(), store);
      if (mine) return onTo({ scene: 'head-to-head', recording: against(mine, friend), back });
      const code = formatCode(rival);
      let underWay;
      for (const entry of onDeal(rival, isNew ? [] : resumable())) {
        const recording = store.load(entry);
        if (recording?.setup.rival === code) return onTo({ scene: 'play', recording, id: entry.id, back });
        if (recording?.ranked && entry.daily === dateOf(now()) && !rival.setup.board)
          underWay = { recording, id: entry.id };
      }
      const next = store.dailySetup(rival.setup.game, dateOf(now()));
      const setup = !isDebug && countsAsDaily(rival.setup, next) ? next : challengeSetup(rival);
      const recording = against(underWay?.recording ?? startRecording(setup), friend);
      const game = { scene: 'play', recording, id: underWay?.id, back } as const;
      const isAtStake = !recording.setup.daily && store.stakeIn(rival, now()) !== undefined;
      return show(<ChallengeCard {...{ rival, game, isAtStake }} view={viewOf(rival.setup)} />);
    }
    case 'standings': {
      const played = store.all();
      const deals = groupBy(to.friends, ({ recording }) => dealKey(recording.setup)).map((friends) => ({
        friends,
        mine: finishedOn(friends[0].recording, played, store),
      }));
      return show(<Standings deals={deals} here={to} />);
    }
    case 'head-to-head': {
      const [mine, rival] = [to.recording, rivalOf(to.recording)];
      if (!rival) return onTo({ scene: 'menu' });
      return show(<HeadToHead {...{ mine, rival, back }} view={viewOf(mine.setup)} />);
    }
    case 'train': {
      const [game] = games.filter(({ training }) => training.id === to.training);
      const history = readHistory(folder, store.all(), game.training);
      const topics: Destination = { scene: 'topics', training: to.training };
      return show(<Train {...to} {...{ game, history }} views={library} back={back ?? topics} now={now()} />);
    }
    case 'progress':
      return show(<Progress {...to} entries={studiedEntries(folder, store.all())} />);
    case 'topics': {
      const entries = store.all();
      const trainings = [...new Set(games.map(({ training }) => training))];
      const histories = trainings.map((training) => readHistory(folder, entries, training));
      return show(<Topics {...{ trainings, histories }} chosen={to.training} time={now().time} />);
    }
    case 'study': {
      const { recording, opening } = to;
      const other = to.other ?? (statusOf(recording) === 'playing' ? undefined : rivalOf(recording));
      const stake = costOfStudy(recording, store.stakeIn(recording, now()), opening === 'review');
      if (stake === 'just-unranked') store.unrankDeal(recording);
      return show(<Study {...{ recording, other, opening, back, stake }} view={viewOf(recording.setup)} />);
    }
  }
}

function rivalOf({ setup: { game, rival } }: Recording): Recording | undefined {
  return rival === undefined ? undefined : parseCode(rival, [game]);
}

function onDeal({ setup }: Recording, entries: readonly Entry[]): Entry[] {
  return ofVariant(entries, setup).filter(({ deal }) => deal === dealOf(setup));
}

/** The player's own game to set against a rival's: the ranked one, unless theirs is a rematch or a reply, and then the newest. */
function finishedOn(rival: Recording, entries: readonly Entry[], store: GameStore): Recording | undefined {
  const finished = onDeal(rival, entries).filter(isFinished);
  for (const entry of [...finished.filter(({ ranked }) => ranked && rival.ranked), ...finished]) {
    const mine = store.load(entry);
    if (mine && dealKey(mine.setup) === dealKey(rival.setup) && !whyNoChallenge(mine)) return mine;
  }
  return undefined;
}

export function transitionBetween(from: Visit['scene'], to: Visit['scene']): Transition | undefined {
  // The goodbye has a motion of its own.
  if (to === 'goodbye') return undefined;
  if (from === 'title' || from === 'play' || to === 'play') return 'scatter';
  return to === 'menu' || (from === 'study' && to !== 'help') || from === 'help' ? 'slide-back' : 'slide-in';
}
