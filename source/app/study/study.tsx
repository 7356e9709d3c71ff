import type { ReactElement } from 'react';
import type { Review } from '../../engine/coach';
import type { Stake } from '../../engine/ranking';
import { scoringOf } from '../../engine/scores';
import { timelineOf } from '../../engine/timeline';
import { useTimer } from '../../ui/animation';
import { question } from '../../ui/page';
import { useReview } from '../../ui/review/use-review';
import { emit, type KeyEvent, leave, useScene } from '../../ui/scene';
import { type StudyPlace, useStage, wayOut } from '../../ui/stage';
import { useWheelReports } from '../../ui/use-clicks';
import { BoardScreen } from './board-screen';
import { editing } from './edit';
import { exploring } from './explore';
import { pressGameKey, realSpeed } from './keys';
import type { Confirming, ModeParts, StudyModel, Subject } from './model';
import { editWith, isAtStake, isUnderReview, openReview, watchAt } from './model';
import { plyMs, reviewing, stepLine } from './review';
import { tick, tickMsOf, watching } from './watch';

type Props = Omit<Subject, 'timeline' | 'arrows'> & { readonly stake: Stake };

type StudyEvent =
  | { readonly type: 'tick'; readonly ms: number }
  | { readonly type: 'progress'; readonly progress: number }
  | { readonly type: 'review'; readonly review: Review };

/** The keys that show what the coach thinks, or what comes of other moves. */
const revealingKeys = ['v', 't', 'p', 'b', 'enter'];

/** Asking before the study costs a game its rank. */
const confirming: ModeParts<Confirming> = {
  press(study, { name }) {
    const { mode, stake, step, subject } = study;
    const unranked: StudyModel = { ...watchAt(study, step), stake: 'none' };
    if (name === 'y')
      return pressGameKey(emit(unranked, { type: 'unrank', recording: subject.recording }), mode.key);
    if (name !== 'n' && name !== 'escape') return study;
    return stake === 'covered' ? leave(study, subject.back ?? { scene: 'menu' }) : watchAt(study, step);
  },

  Screen({ study }) {
    const text = `This unranks your game${study.stake === 'covered' ? ' of this deal' : ''}. Go on?`;
    return <BoardScreen study={study} activity="Paused" {...question(text)} />;
  },
};

const modes = { watch: watching, review: reviewing, edit: editing, explore: exploring, confirm: confirming };
const partsOf = ({ mode }: StudyModel): ModeParts => modes[mode.name];

function start(subject: Subject, stake: Stake, isSpoken: boolean): StudyModel {
  const { recording, timeline, opening } = subject;
  const isRace = scoringOf(recording.setup).unit === 'ms' && timeline.msAt(timeline.length) > 0;
  const place: StudyPlace =
    typeof opening === 'object' ? opening : { step: opening === 'review' ? timeline.length : 0 };
  const { review, page = 0, showing } = place;
  const step = Math.min(place.step, timeline.length);
  const study: StudyModel = {
    ...{ subject, stake, step, review, page },
    mode: { name: 'watch' },
    shown: timeline.at(step),
    speed: isRace ? realSpeed : 2,
    showsGuidance: opening === 'edit',
    progress: 0,
  };
  const isReview = opening === 'review' || showing === 'review';
  if (stake === 'covered')
    return { ...study, mode: { name: 'confirm', key: { name: isReview ? 'v' : ' ', at: 0 } } };
  if (opening === 'edit') return editWith({ ...study, shown: recording });
  if (isReview) return openReview(study, page);
  return watchAt(study, step, opening === 'replay' && !isSpoken);
}

function update(study: StudyModel, event: KeyEvent | StudyEvent): StudyModel {
  const { mode } = study;
  switch (event.type) {
    case 'tick':
      return mode.name === 'review' ? stepLine({ ...study, mode }, 1, true) : tick(study, event.ms);
    case 'progress':
      return { ...study, progress: event.progress };
    case 'review': {
      const reviewed = { ...study, review: event.review };
      const opens = mode.name === 'review' || (mode.name === 'watch' && mode.awaitsReview);
      return opens ? openReview(reviewed, 0) : reviewed;
    }
    case 'key': {
      const { key } = event;
      if (key.name === 'q') return leave(study, wayOut(key));
      if (mode.name !== 'confirm' && isAtStake(study) && revealingKeys.includes(key.name))
        return { ...study, mode: { name: 'confirm', key } };
      return partsOf(study).press({ ...study, before: undefined }, key);
    }
  }
}

/** Watching a game, its review, and trying other moves. */
export function Study({ stake, ...props }: Props): ReactElement {
  const { settings, services } = useStage();
  const { isSpoken } = services;
  const { recording } = props;
  const [study, dispatch] = useScene<StudyModel, StudyEvent>(update, () =>
    start({ ...props, timeline: timelineOf(recording), arrows: settings.arrows }, stake, isSpoken),
  );
  useWheelReports();
  const isInLine = study.mode.name === 'review' && study.mode.isPlaying && !isSpoken;
  useTimer(isInLine ? plyMs : tickMsOf(study), (ms) => dispatch({ type: 'tick', ms }));

  useReview(recording, isUnderReview(study), {
    onProgress: (share) => dispatch({ type: 'progress', progress: share }),
    onAnswer: (review) => dispatch({ type: 'review', review }),
  });

  const { Screen } = partsOf(study);
  return <Screen study={study} />;
}
