import { Text } from 'ink';
import type { ReactElement } from 'react';
import { countsInAverages, meanOf, resultOf, scoringOf, sittingAverages } from '../../../engine/scores';
import { type Fact, Facts, Panel, panelInset, wrapWords } from '../../../ui/panel';
import type { Playing } from '../../../ui/play/use-play';
import { formatScore } from '../../../ui/wording';

type Props = {
  readonly play: Playing;
  /** The game's own figures, which come first. */
  readonly facts: readonly Fact[];
  readonly width: number;
  readonly height: number;
};

/** What a speed-solver keeps an eye on. Where rows are short, the longer averages give way. */
export function ResultsPanel({ play, facts, width: outer, height }: Props): ReactElement {
  const [current] = play.games;
  const width = outer - panelInset;
  const { format } = scoringOf(current);
  const sitting = play.sitting.filter(countsInAverages);
  const solved = sitting.filter(({ status }) => status === 'won');
  const mean = meanOf(solved.map(({ score }) => score));
  const splits = Object.values(current.splits ?? {}).map((split = 0) => format(split));
  const latestSplits = splits.filter((_, index) => splits.slice(index).join(' ').length <= width - 8);

  const top: Fact[] = [...facts, ['Fringes', latestSplits.join(' ') || '-']];
  const column = width > 24 ? 9 : 8;
  const figure = (score: number | undefined): string => formatScore(current, score).padStart(column);
  const room = height - 2 - top.length;
  const allAverages = sittingAverages(sitting, play.games.filter(countsInAverages));
  const averages = allAverages.slice(0, Math.max(0, room - 3));
  const results = sitting.map((game) => formatScore(game, resultOf(game))).join(' ');
  const resultRows = room - averages.length - Number(averages.length > 0) - 1;
  const tally = sitting.length > 0 ? `: ${solved.length}/${sitting.length}` : '';
  return (
    <Panel title={`This sitting${tally}`} height={height}>
      <Facts width={width} facts={top} />
      {averages.length > 0 && (
        <Text dimColor aria-hidden>
          {('now'.padStart(column) + 'best'.padStart(column)).padStart(width)}
        </Text>
      )}
      <Facts
        width={width}
        facts={[
          ...averages.map(({ count, now, best }): Fact => [`ao${count}`, figure(now) + figure(best)]),
          room > 0 && ['Mean', figure(mean).padEnd(averages.length > 0 ? 2 * column : 0)],
        ]}
      />
      {resultRows > 0 && <Text>{wrapWords(results, width).slice(0, resultRows).join('\n')}</Text>}
    </Panel>
  );
}
