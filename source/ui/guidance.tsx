import type { ReactElement } from 'react';
import type { Direction } from '../engine/board';
import type { Grade } from '../engine/exercise';
import { joinParts } from './page';
import { Panel, Paragraph } from './panel';
import type { Tone } from './theme';

/** What a coach says of the board on screen. */
export type Guidance = {
  /** The move to point out. */
  readonly pointer?: Direction;
  /** For a window without panels. */
  readonly line: string;
  readonly tone?: Tone;
  readonly panel: (rows: number) => ReactElement;
};

export const gradeTones: Record<Grade, Tone> = {
  best: 'good',
  good: 'good',
  inaccurate: 'gold',
  blunder: 'bad',
};

/** Guidance in sentences, of which the first is the main one. */
export function inWords(title: string, lines: readonly string[], tone: Tone = 'good'): Guidance {
  return {
    tone,
    line: joinParts(...lines),
    panel: (rows) => (
      <Panel title={title} tone={tone} height={rows} rowGap={1}>
        {lines.map((line, index) => (
          <Paragraph key={line} text={line} isQuiet={index > 0} />
        ))}
      </Panel>
    ),
  };
}
