const attributes = [
  'inverse',
  'background',
  'weight',
  'foreground',
  'italic',
  'underline',
  'strike',
] as const;

type Attribute = (typeof attributes)[number];

/** The SGR parameters of each attribute; '' is the default. */
type Attributes = Readonly<Record<Attribute, string>>;

/** How a cell is drawn. Equal styles are one object, and `id` is its place in `styles`. */
export type Style = Attributes & { readonly id: number; readonly successors: Map<string, Style> };

const resets: Attributes = {
  weight: '22',
  inverse: '27',
  background: '49',
  foreground: '39',
  italic: '23',
  underline: '24',
  strike: '29',
};

const setters: Record<Attribute, RegExp> = {
  weight: /^(1|2|22)$/,
  inverse: /^2?7$/,
  background: /^(4|10)\d\b/,
  foreground: /^[39]\d\b/,
  italic: /^2?3$/,
  underline: /^2?4$/,
  strike: /^2?9$/,
};

export const plainStyle: Style = {
  weight: '',
  inverse: '',
  background: '',
  foreground: '',
  italic: '',
  underline: '',
  strike: '',
  id: 0,
  successors: new Map(),
};

export const styles = [plainStyle];

const keyOf = (style: Attributes): string => attributes.map((attribute) => style[attribute]).join();
const stylesByKey = new Map([[keyOf(plainStyle), plainStyle]]);

function styleWith(wanted: Attributes): Style {
  const key = keyOf(wanted);
  let style = stylesByKey.get(key);
  if (!style) {
    style = { ...wanted, id: styles.length, successors: new Map() };
    styles.push(style);
    stylesByKey.set(key, style);
  }
  return style;
}

/** The style after an SGR sequence that sets one attribute, which is how chalk writes them. */
export function restyle(style: Style, parameters: string): Style {
  let next = style.successors.get(parameters);
  if (!next) {
    const attribute = attributes.find((each) => setters[each].test(parameters));
    next = attribute
      ? styleWith({ ...style, [attribute]: parameters === resets[attribute] ? '' : parameters })
      : plainStyle;
    style.successors.set(parameters, next);
  }
  return next;
}

const spaceStyles: (Style | undefined)[] = [];

/** A style without the attributes that a space does not show, so that spaces which look alike are equal. */
export function spaceStyleOf(style: Style): Style {
  return (spaceStyles[style.id] ??=
    style.inverse || style.underline || style.strike
      ? style
      : styleWith({ ...plainStyle, background: style.background }));
}

/** The shortest sequence that turns one style into another. */
export function changeStyle(from: Style, to: Style): string {
  if (from === to) return '';
  if (to === plainStyle) return '\x1b[m';
  let parameters = '';
  for (const attribute of attributes) {
    if (from[attribute] === to[attribute]) continue;
    // Bold and dim add up unless the one is first taken off.
    if (to[attribute] === '' || (attribute === 'weight' && from.weight))
      parameters += `;${resets[attribute]}`;
    if (to[attribute] !== '') parameters += `;${to[attribute]}`;
  }
  return `\x1b[${parameters.slice(1)}m`;
}

/** An order in which neighbours have much in common. */
export function compareStyles(a: Style, b: Style): number {
  const attribute = attributes.find((each) => a[each] !== b[each]);
  return attribute ? (a[attribute] < b[attribute] ? -1 : 1) : 0;
}
