import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { directionNames } from '../../engine/board';
import { outcomeOf } from '../../engine/challenge';
import { standingOf, statusOf } from '../../engine/recording';
import type { Size } from '../../terminal/screen';
import { type Celebration, CoveredBoard } from '../board';
import { type Geometry, leastWindow } from '../geometry';
import { useLook } from '../look';
import { BoardPage, joinParts, type Keys, type Prompt, question, type Status, TooSmall } from '../page';
import { Button, KeyHint, Panel, panelInset, Paragraph, Row, wrapWords } from '../panel';
import { RatingsPanel } from '../ratings';
import { useStage } from '../stage';
import type { Tone } from '../theme';
import { formatCount } from '../wording';
import { Help, type KeyHelp } from './help';
import { blunderOf, coachSpeeds, hasSolutions, type Play, tipOf } from './model';
import { describeContest, describeDuel, RivalPanel } from './rival';
import type { Playing } from './use-play';

/** How a game stands when it takes no more moves. */
export type Result = {
  readonly title: string;
  readonly tone: Tone;
  readonly detail: string;
  /** The first is the one to press next. */
  readonly keys: Keys;
  /** Shown across the board as it happens. */
  readonly banner?: string;
};

/** What a coach that knows whole solutions says: a title, and sentences with the first the main one. */
export type CoachNote = { readonly title: string; readonly lines: readonly string[] };

type Props = Prompt & {
  readonly play: Playing;
  readonly subtitle?: string;
  /** For the right of the header. */
  readonly note?: string;
  /** For the header of a window without a side column, the most needed first. */
  readonly figures: string;
  readonly result?: Result;
  readonly coachNote?: CoachNote;
  readonly help: KeyHelp;
  readonly board: (geometry: Geometry, celebration?: Celebration) => ReactNode;
  /** The side column's panels, in the room that the coach or the result leaves them. */
  readonly children: (room: Size) => ReactNode;
  /** Whether the panels need the room of the coach's when that has nothing to say. */
  readonly hidesIdleCoach?: boolean;
};

export const resultKeys = ['v review', 'n new game', 'c share', 'Esc menu', 'q quit'];

export function playKeys(...own: Keys): Keys {
  return ['←↑↓→ move', '? help', ...own, 't tip', 'n new', 'Esc menu', 'q quit'];
}

function questionOf({ dialog, recording: { setup, ranked } }: Play): string {
  if (dialog === 'new')
    return setup.daily && ranked
      ? "Give up today's only ranked attempt?"
      : 'Give this game up for a new one?';
  return `${dialog === 'tip' ? 'A tip' : dialog === 'method' ? 'The method' : 'The coach'} unranks this game. Go on?`;
}

/** The frame that every game is played in. */
export function PlayScreen(props: Props): ReactElement {
  const { play, coachNote, board, children, hidesIdleCoach } = props;
  const { model, layout, isNewBest, contest } = play;
  const result = props.result && withRival(props.result, play);
  const { setup, ranked } = model.recording;
  if (!layout) return <TooSmall needs={leastWindow(play.spec)} isGame />;
  if (model.dialog === 'help') return <Help title={setup.game.title} help={props.help} />;

  const { geometry, side } = layout;
  const rules = props.subtitle ?? setup.game.describeRules(setup.rules);
  // A loss stays quiet, and a win in gold is greater news.
  const banner = play.hasJustBeatenBest && (!result || result.tone === 'good') ? 'New best!' : result?.banner;
  const celebration = banner && model.before ? { text: banner, trigger: model.before } : undefined;
  const moves = `Moves ${formatCount(standingOf(model.recording).moves)}`;
  const rank = contest ? 'challenge' : !ranked && 'unranked';
  const resultRows =
    side && result ? wrapWords(result.detail, side.columns - panelInset).length + Number(isNewBest) + 4 : 0;
  const lower = result ? resultRows : model.coaching ? 10 + 5 * Number(isTall(play)) : hidesIdleCoach ? 0 : 4;
  return (
    <BoardPage
      layout={layout}
      title={side ? setup.game.title : ''}
      subtitle={side && joinParts(rank, setup.daily ? `daily ${setup.daily}` : rules)}
      note={side ? (props.note ?? moves) : joinParts(props.figures, rank)}
      {...promptOf({ ...props, result })}
      board={model.clock.isPaused ? <CoveredBoard geometry={geometry} /> : board(geometry, celebration)}
    >
      {side && children({ columns: side.columns, rows: side.rows - lower })}
      {side && result && (
        <ResultPanel result={result} isNewBest={isNewBest} width={side.columns} height={lower} />
      )}
      {side && !result && lower > 0 && contest && !model.coaching && (
        <RivalPanel contest={contest} unit={setup.game.progress.unit} width={side.columns} height={lower} />
      )}
      {side && !result && lower > 0 && (!contest || model.coaching) && (
        <CoachPanel model={model} note={coachNote} width={side.columns} height={lower} />
      )}
    </BoardPage>
  );
}

/** A challenge that is over leads to its head-to-head. */
function withRival(result: Result, { model: { recording }, rival }: Playing): Result {
  if (!rival || statusOf(recording) === 'playing') return result;
  const isWon = outcomeOf(recording, rival) === 'won';
  const keys = ['Enter head to head', 'c copy a reply', 'v review', 'Esc menu', 'q quit'];
  return {
    ...result,
    detail: describeDuel(recording, rival),
    keys,
    banner: isWon ? 'You win!' : result.banner,
  };
}

/** Whatever is asked or refused comes before the game's own prompt. Without panels, the status stands in for them. */
function promptOf({
  play: { model, layout, isNewBest, contest },
  result,
  coachNote,
  status,
  keys,
  hidesIdleCoach,
}: Props): Prompt {
  const { dialog, message, coaching, recording } = model;
  if (dialog && dialog !== 'help') return question(questionOf(model));
  if (model.clock.isPaused)
    return {
      status: { text: 'Paused', tone: 'accent', isQuestion: true },
      keys: ['Space resume', 'n new', 'Esc menu', 'q quit'],
    };
  const blunder = blunderOf(model);
  const ghost = contest && { text: describeContest(contest, recording), tone: contest.tone };
  const unranked = !recording.ranked && 'Unranked';
  const news: Status | undefined = message
    ? { text: message, tone: 'accent' }
    : blunder
      ? { text: `Blunder. ${blunder}`, tone: 'bad' }
      : undefined;
  const standIn = (): Status | undefined => {
    if (result)
      return {
        text: joinParts(result.title, isNewBest && 'New best!', result.detail, unranked),
        tone: result.tone,
      };
    if (status && !status.isQuiet) return status;
    if (coaching) return { text: joinParts(...(coachNote?.lines ?? [tipLine(model)])), tone: 'good' };
    return ghost ?? { text: joinParts(unranked, status?.text), isQuiet: true };
  };
  const coachKeys = ['←↑↓→ take over', '+ faster', '- slower', 'p stop', 'Esc menu', 'q quit'];
  const shown = result?.keys ?? (coaching === 'auto' ? coachKeys : keys);
  return {
    status: news ?? (layout?.side ? (status ?? (hidesIdleCoach ? ghost : undefined)) : standIn()),
    keys: model.back ? shown.map((hint) => (hint === 'Esc menu' ? 'Esc back' : hint)) : shown,
  };
}

function tipLine(model: Play): string {
  const move = tipOf(model);
  if (model.coaching === 'auto') return `Coach plays ${coachSpeeds[model.speed]}/s`;
  return (
    model.ratings?.moves.at(0)?.reason ?? (move ? `Tip: ${directionNames[move]}` : 'The coach is thinking…')
  );
}

type PanelSize = { readonly width: number; readonly height: number };

function CoachPanel({
  model,
  note,
  width,
  height,
}: PanelSize & { readonly model: Play; readonly note?: CoachNote }): ReactElement | null {
  const { isSpoken } = useLook();
  const { coaching, ratings, built, recording } = model;
  if (!coaching) {
    return isSpoken ? null : (
      <Panel title="Coach" height={height}>
        <Row columnGap={hasSolutions(model) && width < 30 ? 1 : 2}>
          <KeyHint hint="t tip" />
          <KeyHint hint="p play" />
          {hasSolutions(model) && <KeyHint hint="m method" />}
        </Row>
        <Text dimColor wrap="truncate">
          {recording.ranked ? 'Help unranks the game.' : 'Ask away.'}
        </Text>
      </Panel>
    );
  }
  if (!note && coaching !== 'auto')
    return <RatingsPanel best={tipOf(model)} {...{ ratings, built, width, height }} />;
  const [first, ...rest] = note?.lines ?? [tipLine(model), 'Any move takes the game back.'];
  return (
    <Panel title={note?.title ?? 'Coach'} tone="good" height={height}>
      <Box flexDirection="column" rowGap={1}>
        <Paragraph text={first} width={width - panelInset} />
        {rest.map((line) => (
          <Paragraph key={line} text={line} width={width - panelInset} isQuiet />
        ))}
      </Box>
    </Panel>
  );
}

function ResultPanel({
  result,
  isNewBest,
  width,
  height,
}: PanelSize & { readonly result: Result; readonly isNewBest: boolean }): ReactElement {
  const { theme } = useLook();
  const { keymap } = useStage();
  const { title, tone, detail, keys } = result;
  const [key, ...meaning] = (keys.find(Boolean) || '').split(' ');
  return (
    <Panel title={title} tone={tone === 'bad' ? undefined : tone} height={height}>
      <Box flexDirection="column" flexGrow={1}>
        <Paragraph text={detail} width={width - panelInset} />
        {isNewBest && <Text color={theme.tones.gold}>★ New best!</Text>}
      </Box>
      <Box aria-hidden>
        <Button label={`${keymap.show(key)}  ${meaning.join(' ')}`} />
      </Box>
    </Panel>
  );
}

type HeroProps = {
  readonly title: string;
  readonly room: Size;
  readonly play: Playing;
  /** The best result, as it is written. */
  readonly best: string;
  /** A small figure for the other end of the best's line. */
  readonly aside?: string;
  readonly children: (columns: number, rows: number) => ReactNode;
};

function isTall({ layout }: Playing): boolean {
  return (layout?.side?.rows ?? 0) > 26;
}

/** The rows that the hero panel takes. They do not change when the coach opens. */
export function heroRows(play: Playing): number {
  return isTall(play) ? 9 : 6;
}

/** The top panel, with the figure that the game is played for. */
export function HeroPanel({ title, room, play, best, aside = '', children }: HeroProps): ReactElement {
  const { theme } = useLook();
  const height = heroRows(play);
  const width = room.columns - panelInset;
  const line = `Best ${best}${play.isNewBest ? ' ★' : ''}`;
  return (
    <Panel title={title} height={height} tone={play.isNewBest ? 'gold' : undefined}>
      <Box marginTop={Number(height > 6)}>{children(width, height > 6 ? 5 : 3)}</Box>
      <Text>
        <Text color={play.isNewBest ? theme.tones.gold : undefined} dimColor={!play.isNewBest}>
          {line}
        </Text>
        {line.length + aside.length < width && (
          <Text color={theme.tones.good}>{aside.padStart(width - line.length)}</Text>
        )}
      </Text>
    </Panel>
  );
}
