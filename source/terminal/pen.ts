const parts = ['ink', 'paper', 'weight', 'inverse'] as const;

/** SGR parameters; '' is the default. */
type Style = Readonly<Record<(typeof parts)[number], string>>;

/** How a cell is drawn. Pens are shared, so `===` compares them. */
export type Pen = Style & {
  /** Takes up this pen from any other, one part to a sequence as Ink writes them. */
  readonly sequence: string;
  readonly successors: Map<string, Pen>;
};

const resets: Style = { ink: '39', paper: '49', weight: '22', inverse: '27' };

const pens = new Map<string, Pen>();

function penFor(style: Style): Pen {
  const sequence = `\x1b[0m${parts.map((part) => style[part] && `\x1b[${style[part]}m`).join('')}`;
  const pen = pens.get(sequence) ?? { ...style, sequence, successors: new Map() };
  pens.set(sequence, pen);
  return pen;
}

export const plainPen = penFor({ ink: '', paper: '', weight: '', inverse: '' });

function partSetBy(code: number): keyof Style | undefined {
  if (code === 1 || code === 2 || code === 22) return 'weight';
  if (code === 7 || code === 27) return 'inverse';
  if ((code >= 30 && code <= 39) || (code >= 90 && code <= 97)) return 'ink';
  return (code >= 40 && code <= 49) || (code >= 100 && code <= 107) ? 'paper' : undefined;
}

/** The pen after one SGR sequence that sets a single part. */
export function restyle(pen: Pen, parameters: string): Pen {
  let next = pen.successors.get(parameters);
  if (!next) {
    const part = partSetBy(Number.parseInt(parameters));
    next = part ? penFor({ ...pen, [part]: parameters === resets[part] ? '' : parameters }) : plainPen;
    pen.successors.set(parameters, next);
  }
  return next;
}

/** The shortest sequence that turns one pen into another. */
export function changePen(from: Pen, to: Pen): string {
  if (from === to) return '';
  if (to === plainPen) return '\x1b[m';
  const changes = parts.flatMap((part) => {
    if (from[part] === to[part]) return [];
    // Bold and dim add up unless the one is first taken off.
    return to[part] === '' || (part === 'weight' && from.weight !== '')
      ? [resets[part], to[part]]
      : [to[part]];
  });
  return `\x1b[${changes.filter(Boolean).join(';')}m`;
}

/** An order in which neighbours have much in common. */
export function comparePens(a: Pen, b: Pen): number {
  const part = (['weight', 'paper', 'ink', 'inverse'] as const).find((each) => a[each] !== b[each]);
  return part ? (a[part] < b[part] ? -1 : 1) : 0;
}

/** Whether a space looks the same from both pens. */
export function leaveSameBlank(a: Pen, b: Pen): boolean {
  return a.inverse === b.inverse && (a.inverse ? a.ink === b.ink : a.paper === b.paper);
}
