import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { challengeSetup, outcomeOf, progressOf } from '../engine/challenge';
import { type Recording, standingOf, startRecording, withoutUnrank } from '../engine/recording';
import { scoringOf, summarize } from '../engine/scores';
import type { Size } from '../terminal/screen';
import { BigText } from '../ui/big-text';
import { CoveredBoard } from '../ui/board';
import { fitThumbnail } from '../ui/geometry';
import { useLook } from '../ui/look';
import { Centred, joinParts, Page, useRoom } from '../ui/page';
import { Button, type Fact, Facts, Panel, panelInset, Paragraph, Row } from '../ui/panel';
import { describeDuel, nameOfRival, outcomeTones } from '../ui/play/rival';
import { emit, leave, type Model, useScene } from '../ui/scene';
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
    // A game that was lost can win the challenge.
    ['Result', describeOutcome(summary).replace('lost', 'game over')],
    scoreUnit !== 'moves' && ['Moves', formatCount(summary.moves)],
    scoreUnit !== 'ms' && ms > 0 && ['Time', formatTime(ms)],
    reaches === 'tile' && ['Highest tile', String(summary.reached)],
    !reaches &&
      summary.status !== 'won' && [unit[0].toUpperCase() + unit.slice(1), formatCount(progressOf(recording))],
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
  return [
    game.recording.setup.daily &&
      `This is today's daily, and your ranked attempt at it${game.id ? ' goes on' : ''}.`,
    isAtStake && 'A ranked game or coming daily of yours has this deal. Playing this unranks it.',
    moves === 0 && 'This game has no moves: there is only a deal to play.',
    moves > 0 && status === 'playing' && 'Your rival has not finished this game.',
    status === 'won' &&
      score === 0 &&
      scoringOf(rival.setup).unit === 'ms' &&
      'It has no time, so you race its moves.',
    doubt && `It was played ${doubt}.`,
  ].filter((warning) => typeof warning === 'string');
}

/** What there is to beat, with the board face down. */
export function ChallengeCard(props: CardProps): ReactElement {
  const { rival, view, game } = props;
  const { setup } = game.recording;
  useScene<Model>(
    (model, { key }) => {
      if (key.name !== 'enter') return leave(model, wayOut(key, game.back));
      return leave(setup.daily ? model : emit(model, { type: 'unrank', recording: rival }), game);
    },
    () => ({}),
  );
  const summary = summarize(rival);
  const { board } = standingOf(startRecording(rival.setup));
  const warnings = warningsFor(props);
  const about = "You get the same deal, and see your rival's pace but not their moves.";
  return (
    <IllustratedPage
      title={setup.rivalName ? `Challenge from ${nameOfRival(setup)}` : 'Challenge'}
      subtitle={describeVariant(rival.setup)}
      keys={['Enter play', game.back ? 'Esc back' : 'Esc menu', 'q quit']}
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
          <Centred>
            <Panel
              width={columns}
              title={`${scoringOf(summary).label} ${summary.status === 'playing' ? 'so far' : 'to beat'}`}
              tone="gold"
            >
              <BigText text={formatResult(summary)} columns={columns - panelInset} />
              <Facts width={columns - panelInset} facts={factsOf(rival)} />
            </Panel>
            <Panel title={warnings.length > 0 ? 'Before you play' : 'How it goes'} width={columns}>
              <Box marginBottom={1}>
                <Paragraph
                  text={warnings.slice(0, 3).join(' ') || about}
                  width={columns - panelInset}
                  tone={warnings.length > 0 ? 'accent' : undefined}
                />
              </Box>
              <Button label="Enter  play" />
            </Panel>
          </Centred>
        )
      }
    </IllustratedPage>
  );
}

type DuelProps = {
  readonly mine: Recording;
  readonly rival: Recording;
  readonly view: View;
  readonly back?: Destination;
};

export function HeadToHead({ mine, rival, view, back }: DuelProps): ReactElement {
  const room = useRoom();
  const here: Destination = { scene: 'head-to-head', recording: mine, back };
  const { rivalName } = mine.setup;
  useScene<Model>(
    (model, { key }) => {
      if (key.name === 'c') return emit(model, { type: 'copy', game: mine });
      if (key.name === 'r')
        return leave(model, {
          scene: 'play',
          recording: startRecording({ ...challengeSetup(rival), rivalName }),
          back,
        });
      if (key.name === 'v')
        return leave(model, { scene: 'study', recording: mine, other: rival, opening: 'review', back: here });
      return leave(model, wayOut(key, back));
    },
    () => ({}),
  );
  const outcome = outcomeOf(mine, rival);
  const isOwn = !rivalName && mine.log === rival.log && mine.setup.fair === rival.setup.fair;
  const size = { columns: room.columns >> 1, rows: room.rows };
  return (
    <Page
      title="Head to head"
      subtitle={describeVariant(mine.setup)}
      status={{
        text: isOwn ? 'This is your own game: a rematch races it.' : describeDuel(mine, rival),
        tone: outcomeTones[outcome],
      }}
      keys={['c copy a reply', 'r rematch', 'v study both', back ? 'Esc back' : 'Esc menu', 'q quit']}
    >
      <Row>
        <Side name="You" recording={mine} isWinner={outcome === 'won'} {...{ view, size }} />
        <Side
          name={nameOfRival(mine.setup)}
          recording={rival}
          isWinner={outcome === 'lost'}
          {...{ view, size }}
        />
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
  const doubt = doubtAbout(recording);
  const facts = [...factsOf(recording), doubt !== undefined && (['Played', doubt] as const)].filter(
    (fact) => fact !== false,
  );
  const figureRows = size.rows >= 17 ? 3 : 1;
  const boardRoom = { columns: width, rows: size.rows - 2 - figureRows - facts.length };
  const geometry = fitThumbnail(
    { shape: standingOf(recording).board, digits: view.digits },
    boardRoom,
    tileStyle,
  );
  return (
    <Panel
      title={isWinner && width < 24 ? `${name} ★` : joinParts(name, isWinner && '★ winner')}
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
