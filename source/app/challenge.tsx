import type { ReactElement } from 'react';
import { challengeSetup, outcomeOf, progressOf } from '../engine/challenge';
import { type Recording, standingOf, startRecording, withoutUnrank } from '../engine/recording';
import { scoringOf, summarize } from '../engine/scores';
import { capitalize } from '../engine/words';
import { BigText } from '../ui/big-text';
import { CoveredBoard } from '../ui/board';
import { fitThumbnail } from '../ui/geometry';
import { useLook } from '../ui/look';
import { Centred, exitKeys, joinParts, Page, useRoom } from '../ui/page';
import { type Fact, Facts, KeyButton, Panel, panelInset, Paragraph, Row, Stack } from '../ui/panel';
import { describeDuel, nameOfRival, outcomeTones } from '../ui/play/rival';
import { emit, leave, useKeys } from '../ui/scene';
import { type Destination, wayOut } from '../ui/stage';
import type { View } from '../ui/view';
import { describeOutcome, describeVariant, formatCount, formatResult, formatTime } from '../ui/wording';
import { IllustratedPage, roomyRows } from './illustrated-page';

// A challenge's card, and its head-to-head. The game between them is an ordinary one with a rival.

function factsOf(recording: Recording): (Fact | false)[] {
  const summary = summarize(recording);
  const { unit: scoreUnit, reaches } = scoringOf(summary);
  const { ms = 0 } = standingOf(recording);
  const { unit } = summary.game.progress;
  return [
    // A game that was lost can win the challenge.
    ['Result', describeOutcome(summary).replace('lost', 'game over')],
    scoreUnit !== 'moves' && ['Moves', formatCount(summary.moves)],
    scoreUnit !== 'ms' && ms > 0 && ['Time', formatTime(ms)],
    reaches === 'tile' && ['Highest tile', String(summary.reached)],
    !reaches && summary.status !== 'won' && [capitalize(unit), formatCount(progressOf(recording))],
  ];
}

/** What the rival's game says against itself. A reply is unranked too, and as honest as any. */
export function doubtAbout({ setup: { fair, daily }, log }: Recording): string | undefined {
  return withoutUnrank(log) !== log ? 'with help' : daily && !fair ? 'on a second try' : undefined;
}

type CardProps = {
  readonly rival: Recording;
  readonly view: View;
  /** The game that Enter opens: a new one, or today's daily if that is under way. */
  readonly game: Extract<Destination, { scene: 'play' }>;
  readonly isAtStake: boolean;
};

function warningsFor({ rival, game, isAtStake }: CardProps): string[] {
  const { status, moves, score } = summarize(rival);
  const doubt = doubtAbout(rival);
  const isRace = scoringOf(rival.setup).unit === 'ms';
  return [
    game.recording.setup.daily &&
      `This is today's daily, and your ranked attempt at it${game.id ? ' goes on' : ''}.`,
    isAtStake && 'A ranked game or coming daily of yours has this deal. Playing this unranks it.',
    moves === 0 && 'This game has no moves: there is only a deal to play.',
    moves > 0 && status === 'playing' && 'Your rival has not finished this game.',
    status === 'won' && score === 0 && isRace && 'It has no time, so you race its moves.',
    doubt && `It was played ${doubt}.`,
  ].filter((warning) => typeof warning === 'string');
}

/** What there is to beat, with the board face down. */
export function ChallengeCard(props: CardProps): ReactElement {
  const { rival, view, game } = props;
  const { setup } = game.recording;
  const isRoomy = useRoom().rows >= roomyRows;
  useKeys({}, (model, key) => {
    if (key.name !== 'enter') return leave(model, wayOut(key, game.back));
    return leave(setup.daily ? model : emit(model, { type: 'unrank', recording: rival }), game);
  });
  const summary = summarize(rival);
  const warnings = warningsFor(props).slice(0, 3).join(' ');
  const about = "You get the same deal, and see your rival's pace but not their moves.";
  const words = <Paragraph text={warnings || about} tone={warnings ? 'accent' : undefined} />;
  const figure = `${scoringOf(summary).label} ${summary.status === 'playing' ? 'so far' : 'to beat'}`;
  return (
    <IllustratedPage
      title={setup.rivalName ? `Challenge from ${nameOfRival(setup)}` : 'Challenge'}
      subtitle={describeVariant(rival.setup)}
      keys={['Enter play', ...exitKeys(game)]}
      spec={{ shape: standingOf(startRecording(rival.setup)).board, digits: view.digits }}
      picture={(geometry) => <CoveredBoard geometry={geometry} label="?" />}
    >
      {isRoomy ? (
        <>
          <Panel title={figure} tone="gold">
            <BigText text={formatResult(summary)} />
            <Facts facts={factsOf(rival)} />
          </Panel>
          <Panel title={warnings ? 'Before you play' : 'How it goes'} rowGap={1}>
            {words}
            <KeyButton hint="Enter play" />
          </Panel>
        </>
      ) : (
        <Stack>
          <Facts facts={[['To beat', formatResult(summary), 'gold'], ...factsOf(rival).slice(0, 2)]} />
          {words}
        </Stack>
      )}
    </IllustratedPage>
  );
}

type DuelProps = Readonly<{ mine: Recording; rival: Recording; view: View; back?: Destination }>;

export function HeadToHead({ mine, rival, view, back }: DuelProps): ReactElement {
  const { rivalName } = mine.setup;
  useKeys({}, (model, key) => {
    const here: Destination = { scene: 'head-to-head', recording: mine, back };
    if (key.name === 'c') return emit(model, { type: 'copy', game: mine });
    if (key.name === 'v')
      return leave(model, { scene: 'study', recording: mine, other: rival, opening: 'review', back: here });
    if (key.name !== 'r') return leave(model, wayOut(key, back));
    const recording = startRecording({ ...challengeSetup(rival), rivalName });
    return leave(model, { scene: 'play', recording, back });
  });
  const outcome = outcomeOf(mine, rival);
  const isOwn = !rivalName && mine.log === rival.log && mine.setup.fair === rival.setup.fair;
  const text = isOwn ? 'This is your own game: a rematch races it.' : describeDuel(mine, rival);
  return (
    <Page
      title="Head to head"
      subtitle={describeVariant(mine.setup)}
      status={{ text, tone: outcomeTones[outcome] }}
      keys={['c copy a reply', 'r rematch', 'v study both', ...exitKeys({ back })]}
    >
      <Row>
        <Side name="You" recording={mine} isWinner={outcome === 'won'} view={view} />
        <Side name={nameOfRival(mine.setup)} recording={rival} isWinner={outcome === 'lost'} view={view} />
      </Row>
    </Page>
  );
}

type SideProps = Readonly<{ name: string; recording: Recording; isWinner: boolean; view: View }>;

function Side({ name, recording, isWinner, view }: SideProps): ReactElement {
  const { columns, rows } = useRoom();
  const width = columns >> 1;
  const doubt = doubtAbout(recording);
  const facts = [...factsOf(recording), doubt !== undefined && (['Played', doubt] as const)].filter(Boolean);
  const isRoomy = rows >= roomyRows;
  const room = { columns: width - panelInset, rows: rows - 5 - facts.length };
  const spec = { shape: standingOf(recording).board, digits: view.digits };
  const geometry = fitThumbnail(spec, room, useLook().tileStyle);
  const tone = isWinner ? 'gold' : undefined;
  const title = isWinner && room.columns < 24 ? `${name} ★` : joinParts(name, isWinner && '★ winner');
  return (
    <Panel {...{ title, tone, width }} height={rows}>
      <BigText text={formatResult(summarize(recording))} rows={isRoomy ? 3 : 1} tone={tone} />
      <Facts facts={facts} />
      {isRoomy && geometry.rows <= room.rows && (
        <Centred>
          <view.Picture state={recording.state} geometry={geometry} />
        </Centred>
      )}
    </Panel>
  );
}
