import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { challengeSetup, outcomeOf, progressOf } from '../engine/challenge';
import { type Recording, type Setup, standingOf, startRecording } from '../engine/recording';
import { scoringOf, summarize } from '../engine/scores';
import type { Size } from '../terminal/screen';
import { BigText } from '../ui/big-text';
import { CoveredBoard } from '../ui/board';
import { fitThumbnail } from '../ui/geometry';
import { useLook } from '../ui/look';
import { joinParts, Page, useRoom } from '../ui/page';
import { Button, type Fact, Facts, Panel, panelInset, Paragraph, Row } from '../ui/panel';
import { describeDuel, outcomes } from '../ui/play/rival';
import { emit, leave, type Model, useScene } from '../ui/scene';
import { copiedMessage } from '../ui/share';
import { type Destination, wayOut } from '../ui/stage';
import type { View } from '../ui/view';
import { describeOutcome, describeVariant, formatCount, formatResult, formatTime } from '../ui/wording';
import { IllustratedPage } from './illustrated-page';

// A challenge's card, and its head-to-head. The game between them is an ordinary one with a rival.

function factsOf(recording: Recording): (Fact | false)[] {
  const summary = summarize(recording);
  const { unit: scoreUnit, reaches } = scoringOf(summary);
  const { ms = 0 } = standingOf(recording);
  const { unit } = summary.game.progress;
  return [
    ['Result', describeOutcome(summary)],
    scoreUnit !== 'moves' && ['Moves', formatCount(summary.moves)],
    scoreUnit !== 'ms' && ms > 0 && ['Time', formatTime(ms)],
    reaches === 'tile' && ['Highest tile', String(summary.reached)],
    !reaches &&
      summary.status !== 'won' && [unit[0].toUpperCase() + unit.slice(1), formatCount(progressOf(recording))],
  ];
}

type CardProps = {
  readonly rival: Recording;
  readonly view: View;
  /** Today's daily, if this challenge is the first attempt at it. */
  readonly daily?: Setup;
  readonly isAtStake: boolean;
};

function warningsFor({ rival, daily, isAtStake }: CardProps): string[] {
  const { status, moves, score, ranked } = summarize(rival);
  return [
    daily && "This is today's daily, and your ranked attempt at it.",
    isAtStake && 'A ranked game or coming daily of yours has this deal. Playing this unranks it.',
    moves === 0 && 'This game has no moves: there is only a deal to play.',
    moves > 0 && status === 'playing' && 'Your rival has not finished this game.',
    status === 'won' &&
      score === 0 &&
      scoringOf(rival.setup).unit === 'ms' &&
      'It has no time, so you race its moves.',
    moves > 0 && !ranked && 'It was unranked: a reply, a retry or a game with help.',
  ].filter((warning) => typeof warning === 'string');
}

/** What there is to beat, with the board face down. */
export function ChallengeCard(props: CardProps): ReactElement {
  const { rival, view, daily } = props;
  useScene<Model>(
    (model, { key }) => {
      if (key.name !== 'enter') return leave(model, wayOut(key));
      const recording = startRecording({ ...challengeSetup(rival), ...daily });
      return leave(daily ? model : emit(model, { type: 'unrank', recording: rival }), {
        scene: 'play',
        recording,
      });
    },
    () => ({}),
  );
  const summary = summarize(rival);
  const { board } = standingOf(startRecording(rival.setup));
  const warnings = warningsFor(props);
  const about = "You get the same deal, and see your rival's pace but not their moves.";
  return (
    <IllustratedPage
      title="Challenge"
      subtitle={describeVariant(rival.setup)}
      keys={['Enter play', 'Esc menu', 'q quit']}
      spec={{ shape: board, digits: view.digits }}
      picture={(geometry) => <CoveredBoard geometry={geometry} label="?" />}
    >
      {({ columns, rows }) =>
        rows < 17 ? (
          <>
            <Facts
              width={columns}
              facts={[['To beat', formatResult(summary), 'gold'], ...factsOf(rival).slice(0, 2)]}
            />
            <Paragraph text={warnings.join(' ') || about} width={columns} tone="accent" />
          </>
        ) : (
          <>
            <Panel
              title={`${scoringOf(summary).label} ${summary.status === 'playing' ? 'so far' : 'to beat'}`}
              tone="gold"
            >
              <BigText text={formatResult(summary)} columns={columns - panelInset} />
              <Facts width={columns - panelInset} facts={factsOf(rival)} />
            </Panel>
            <Panel title={warnings.length > 0 ? 'Before you play' : 'How it goes'} flexGrow={1}>
              <Box flexDirection="column" flexGrow={1}>
                <Paragraph
                  text={warnings.slice(0, 3).join(' ') || about}
                  width={columns - panelInset}
                  tone={warnings.length > 0 ? 'accent' : undefined}
                />
              </Box>
              <Button label="Enter  play" />
            </Panel>
          </>
        )
      }
    </IllustratedPage>
  );
}

type DuelProps = { readonly mine: Recording; readonly rival: Recording; readonly view: View };

export function HeadToHead({ mine, rival, view }: DuelProps): ReactElement {
  const room = useRoom();
  const here: Destination = { scene: 'head-to-head', recording: mine };
  const [{ isCopied }] = useScene<Model & { isCopied?: boolean }>(
    (model, { key }) => {
      if (key.name === 'c') return emit({ ...model, isCopied: true }, { type: 'copy', game: mine });
      if (key.name === 'r')
        return leave(model, { scene: 'play', recording: startRecording(challengeSetup(rival)) });
      if (key.name === 'v')
        return leave(model, { scene: 'study', recording: mine, other: rival, opening: 'review', back: here });
      return leave(model, wayOut(key));
    },
    () => ({}),
  );
  const outcome = outcomeOf(mine, rival);
  const size = { columns: room.columns >> 1, rows: room.rows };
  return (
    <Page
      title="Head to head"
      subtitle={describeVariant(mine.setup)}
      status={
        isCopied
          ? { text: copiedMessage, tone: 'accent' }
          : { text: describeDuel(mine, rival), tone: outcomes[outcome].tone }
      }
      keys={['c copy a reply', 'r rematch', 'v study both', 'Esc menu', 'q quit']}
    >
      <Row>
        <Side name="You" recording={mine} isWinner={outcome === 'won'} {...{ view, size }} />
        <Side name="Rival" recording={rival} isWinner={outcome === 'lost'} {...{ view, size }} />
      </Row>
    </Page>
  );
}

type SideProps = {
  readonly name: string;
  readonly recording: Recording;
  readonly isWinner: boolean;
  readonly view: View;
  readonly size: Size;
};

function Side({ name, recording, isWinner, view, size }: SideProps): ReactElement {
  const { tileStyle } = useLook();
  const width = size.columns - panelInset;
  const facts = factsOf(recording).filter((fact) => fact !== false);
  const figureRows = size.rows >= 17 ? 3 : 1;
  const boardRoom = { columns: width, rows: size.rows - 2 - figureRows - facts.length };
  const geometry = fitThumbnail(
    { shape: standingOf(recording).board, digits: view.digits },
    boardRoom,
    tileStyle,
  );
  return (
    <Panel
      title={joinParts(name, isWinner && '★ winner')}
      tone={isWinner ? 'gold' : undefined}
      width={size.columns}
      height={size.rows}
    >
      <BigText
        text={formatResult(summarize(recording))}
        columns={width}
        rows={figureRows}
        tone={isWinner ? 'gold' : undefined}
      />
      <Facts width={width} facts={facts} />
      {size.rows >= 17 && geometry.rows <= boardRoom.rows ? (
        <Box
          marginLeft={(width - geometry.columns) >> 1}
          marginTop={(boardRoom.rows - geometry.rows) >> 1}
          flexDirection="column"
        >
          <view.Picture state={recording.state} geometry={geometry} />
        </Box>
      ) : (
        <Text> </Text>
      )}
    </Panel>
  );
}
