import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { outcomeOf } from '../../engine/challenge';
import { standingOf, statusOf } from '../../engine/recording';
import { BigText, ScoreLabel } from '../big-text';
import { type Celebration, CoveredBoard } from '../board';
import type { StatusText } from '../footer';
import { type Geometry, leastWindow } from '../geometry';
import type { Guidance } from '../guidance';
import { useLook } from '../look';
import { BoardPage, Centred, exitKeys, joinParts, type Keys, type Prompt, question, TooSmall } from '../page';
import { KeyButton, KeyHint, Panel, panelInset, Paragraph, Row, Toned, useWidth, wrapWords } from '../panel';
import type { Tone } from '../theme';
import { formatCount } from '../wording';
import { Help, type KeyHelp } from './help';
import type { Play } from './model';
import { newAverages } from './records';
import { describeContest, describeDuel, RivalPanel } from './rival';
import type { Playing } from './use-play';

/** How a game stands when it takes no more moves. */
export type Result = {
  readonly title: string;
  readonly tone: Tone;
  readonly detail: string;
  /** The key to press next, as "v review". */
  readonly next: string;
  readonly keys: Keys;
  /** Shown across the board as it happens. */
  readonly banner?: string;
  /** Takes the place of all panels. It is given the result, which a challenge changes. */
  readonly card?: (result: Result, rows: number) => ReactElement;
};

/** A game's coach, as its screen shows it. */
export type PlayCoach = {
  /** The keys that ask it for something. */
  readonly offers: readonly string[];
  /** Present while it is asked. */
  readonly guidance?: Guidance;
  /** Why the move just played was a blunder, if it was one. */
  readonly blunder?: string;
};

type Props = {
  readonly play: Playing;
  readonly subtitle?: string;
  /** For the right of the header. */
  readonly note?: string;
  /** For the header of a window without a side column, the most needed first. */
  readonly figures: string;
  readonly result?: Result;
  readonly coach: PlayCoach;
  readonly status?: StatusText;
  /** The game's own keys, which stand among those of every game. */
  readonly keys: Keys;
  /** Takes the place of the status and of all keys, as while a line is typed. */
  readonly prompt?: Prompt;
  readonly help: KeyHelp;
  readonly board: (geometry: Geometry, celebration?: Celebration) => ReactNode;
  /** The side column's panels, in the rows that the coach or the result leaves them. */
  readonly children: (rows: number) => ReactNode;
  /** Whether the panels need the room of the coach's when that has nothing to say. */
  readonly hidesIdleCoach?: boolean;
};

function questionOf({ dialog, recording: { setup, ranked } }: Play): string {
  if (dialog === 'new')
    return setup.daily && ranked
      ? "Give up today's only ranked attempt?"
      : 'Give this game up for a new one?';
  return `${dialog === 'tip' ? 'A tip' : dialog === 'method' ? 'The method' : 'The coach'} unranks this game. Go on? · It can then set no record`;
}

/** The frame that every game is played in. */
export function PlayScreen(props: Props): ReactElement {
  const { play, board } = props;
  const { model, layout, contest } = play;
  const result = props.result && withRival(withRecords(props.result, play), play);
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
  return (
    <BoardPage
      layout={layout}
      title={side ? setup.game.title : ''}
      subtitle={side && joinParts(rank, setup.daily ? `daily ${setup.daily}` : rules)}
      note={side ? (props.note ?? moves) : joinParts(props.figures, rank)}
      {...promptOf({ ...props, result })}
      board={model.clock.isPaused ? <CoveredBoard geometry={geometry} /> : board(geometry, celebration)}
    >
      {side && <Side {...props} result={result} rows={side.rows} />}
    </BoardPage>
  );
}

/** The game's panels, over the result, the coach or the rival. */
function Side({ play, coach, result, rows, hidesIdleCoach, children }: Props & { rows: number }): ReactNode {
  const width = useWidth() - panelInset;
  const { isSpoken } = useLook();
  const { isNewBest, contest } = play;
  const { setup, ranked } = play.model.recording;
  const above = (taken: number, panel: ReactNode): ReactElement => (
    <>
      {children(rows - taken)}
      {panel}
    </>
  );
  if (result?.card) return <Centred>{result.card(result, rows)}</Centred>;
  if (result) {
    const { title, tone, detail, next } = result;
    return above(
      wrapWords(detail, width).length + Number(isNewBest) + 4,
      <Panel title={title} tone={tone === 'bad' ? undefined : tone}>
        <Paragraph text={detail} />
        {isNewBest && <Toned tone="gold">★ New best!</Toned>}
        <Box height={1} />
        <KeyButton hint={next} />
      </Panel>,
    );
  }
  const coachRows = isTall(play) ? 15 : 10;
  if (coach.guidance) return above(coachRows, coach.guidance.panel(coachRows));
  if (hidesIdleCoach) return above(0, undefined);
  if (contest) return above(4, <RivalPanel contest={contest} unit={setup.game.progress.unit} />);
  return above(4, !isSpoken && <IdleCoach offers={coach.offers} isRanked={ranked} />);
}

function withRecords(result: Result, play: Playing): Result {
  const names = newAverages(play).map((count) => `ao${count}`);
  return names.length > 0
    ? { ...result, detail: `${result.detail} New best ${names.join(', ')}!`, banner: `Best ${names[0]}!` }
    : result;
}

/** A challenge that is over leads to its head-to-head. */
function withRival(result: Result, { model: { recording }, rival }: Playing): Result {
  if (!rival || statusOf(recording) === 'playing') return result;
  const isWon = outcomeOf(recording, rival) === 'won';
  return {
    ...result,
    detail: describeDuel(recording, rival),
    next: 'Enter head to head',
    keys: ['c copy a reply', 'v review'],
    banner: isWon ? 'You win!' : result.banner,
  };
}

/** Whatever is asked or refused comes before the game's own prompt. Without panels, the status stands in for them. */
function promptOf({ play, result, coach, keys, prompt, hidesIdleCoach, ...props }: Props): Prompt {
  const { model, layout, isNewBest, contest } = play;
  const { dialog, message, coaching, recording } = model;
  const status = prompt ? prompt.status : props.status;
  if (dialog && dialog !== 'help') return question(questionOf(model));
  if (model.clock.isPaused) return question('Paused', ['Space resume', 'n new', ...exitKeys(model)]);
  const { blunder, guidance } = coach;
  const ghost = contest && { text: describeContest(contest, recording), tone: contest.tone };
  const unranked = !recording.ranked && 'Unranked';
  const news: StatusText | undefined = blunder ? { text: `Blunder. ${blunder}`, tone: 'bad' } : undefined;
  const standIn = (): StatusText | undefined => {
    if (result)
      return {
        text: joinParts(result.title, isNewBest && 'New best!', result.detail, unranked),
        tone: result.tone,
      };
    if (status && !status.isQuiet) return status;
    if (guidance) return { text: guidance.line, tone: 'good' };
    return ghost ?? { text: joinParts(unranked, status?.text), isQuiet: true };
  };
  const usual = layout?.side ? (status ?? (hidesIdleCoach ? ghost : undefined)) : standIn();
  const gameKeys = result
    ? [result.next, ...result.keys, ...exitKeys(model)]
    : coaching === 'auto'
      ? ['←↑↓→ take over', '+ faster', '- slower', 'p stop', ...exitKeys(model)]
      : ['←↑↓→ move', ...keys, 't tip', ...exitKeys(model), 'n new', '? help'];
  return {
    status: message ? { text: message, tone: 'accent' } : (news ?? usual),
    keys: prompt?.keys ?? gameKeys,
  };
}

function IdleCoach({ offers, isRanked }: { offers: readonly string[]; isRanked: boolean }): ReactElement {
  const isRoomy = offers.join('  ').length < useWidth() - panelInset - 1;
  return (
    <Panel title="Coach" height={4}>
      <Row columnGap={isRoomy ? 2 : 1}>
        {offers.map((hint) => (
          <KeyHint key={hint} hint={hint} />
        ))}
      </Row>
      <Text dimColor>{isRanked ? 'Tips rule out records.' : 'Ask away.'}</Text>
    </Panel>
  );
}

/** A `figure` that is a number rolls to each new value. `aside` is a small one, for the other end of the best's line. */
type HeroProps = Readonly<{
  title: string;
  figure: string | number;
  play: Playing;
  best: string;
  aside: string;
}>;

function isTall({ layout }: Playing): boolean {
  return (layout?.side?.rows ?? 0) > 26;
}

/** The rows that the hero panel takes. They do not change when the coach opens. */
export function heroRows(play: Playing): number {
  return isTall(play) ? 9 : 6;
}

/** The top panel, with the figure that the game is played for. */
export function HeroPanel({ title, figure, play, best, aside }: HeroProps): ReactElement {
  const height = heroRows(play);
  const rows = height > 6 ? 5 : 3;
  const width = useWidth() - panelInset;
  const tone = play.isNewBest ? 'gold' : undefined;
  const line = `Best ${best}${tone ? ' ★' : ''}`;
  return (
    <Panel title={title} height={height} tone={tone}>
      <Box marginTop={Number(height > 6)}>
        {typeof figure === 'number' ? (
          <ScoreLabel value={figure} rows={rows} />
        ) : (
          <BigText text={figure} rows={rows} />
        )}
      </Box>
      <Text>
        <Toned tone={tone} dimColor={!tone}>
          {line}
        </Toned>
        {line.length + aside.length < width && (
          <Toned tone="good">{aside.padStart(width - line.length)}</Toned>
        )}
      </Text>
    </Panel>
  );
}
