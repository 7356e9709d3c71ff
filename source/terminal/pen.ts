/** How a cell is drawn, as SGR parameters; '' is the default. Pens are shared, so `===` compares them. */
export type Pen = {
  readonly ink: string;
  readonly paper: string;
  readonly weight: string;
  readonly inverse: string;
};

const parts = ['ink', 'paper', 'weight', 'inverse'] as const;
const resets: Pen = { ink: '39', paper: '49', weight: '22', inverse: '27' };

const pens = new Map<string, Pen>();

function share(pen: Pen): Pen {
  const key = `${pen.ink}/${pen.paper}/${pen.weight}/${pen.inverse}`;
  if (!pens.has(key)) pens.set(key, pen);
  return pens.get(key) ?? pen;
}

export const plainPen = share({ ink: '', paper: '', weight: '', inverse: '' });

function partSetBy(code: number): keyof Pen | undefined {
  if (code === 1 || code === 2 || code === 22) return 'weight';
  if (code === 7 || code === 27) return 'inverse';
  if ((code >= 30 && code <= 39) || (code >= 90 && code <= 97)) return 'ink';
  return (code >= 40 && code <= 49) || (code >= 100 && code <= 107) ? 'paper' : undefined;
}

/** The pen after one SGR sequence, which as Ink writes them sets a single thing. */
export function restyle(pen: Pen, parameters: string): Pen {
  const part = partSetBy(Number.parseInt(parameters));
  return part ? share({ ...pen, [part]: parameters === resets[part] ? '' : parameters }) : plainPen;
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

/** Whether a space looks the same from both pens. */
export function leaveSameBlank(a: Pen, b: Pen): boolean {
  return a.inverse === b.inverse && (a.inverse ? a.ink === b.ink : a.paper === b.paper);
}
