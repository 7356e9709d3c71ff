// A style is how a cell is drawn: the state that a terminal is left in by SGR sequences such as `\x1b[1m`.

/** For each attribute, the SGR parameters that set it and the one that resets it. Chalk writes them one at a time. */
const attributes = {
  inverse: { set: /^7$/, reset: '27' },
  background: { set: /^((4|10)[0-7]|48;5;\d+|48;2(;\d+){3})$/, reset: '49' },
  bold: { set: /^1$/, reset: '22' },
  dim: { set: /^2$/, reset: '22' },
  foreground: { set: /^([39][0-7]|38;5;\d+|38;2(;\d+){3})$/, reset: '39' },
  italic: { set: /^3$/, reset: '23' },
  underline: { set: /^4$/, reset: '24' },
  strike: { set: /^9$/, reset: '29' },
};

type Attribute = keyof typeof attributes;

const names = Object.keys(attributes) as Attribute[];

/** The parameters that set each attribute, or '' where it is not set. */
type Values = Readonly<Record<Attribute, string>>;

/** Equal styles are one object. `id` is its place in `styles`, and `restyled` remembers the answers of `restyle`. */
export type Style = Values & { readonly id: number; readonly restyled: Map<string, Style> };

export const styles: Style[] = [];
const stylesByKey = new Map<string, Style>();

function styleWith(parametersOf: (name: Attribute) => string): Style {
  const key = names.map(parametersOf).join();
  let style = stylesByKey.get(key);
  if (!style) {
    const parameters = Object.fromEntries(names.map((name) => [name, parametersOf(name)])) as Values;
    style = { ...parameters, id: styles.length, restyled: new Map() };
    styles.push(style);
    stylesByKey.set(key, style);
  }
  return style;
}

export const plainStyle = styleWith(() => '');

/** The style after an SGR sequence. One that is not listed above changes nothing. */
export function restyle(style: Style, parameters: string): Style {
  let next = style.restyled.get(parameters);
  if (!next) {
    next = styleWith((name) => {
      if (['', '0', attributes[name].reset].includes(parameters)) return '';
      return attributes[name].set.test(parameters) ? parameters : style[name];
    });
    style.restyled.set(parameters, next);
  }
  return next;
}

/** Whether a space in this style shows nothing but its background. */
export const hasPlainSpaces = (style: Style): boolean => !style.inverse && !style.underline && !style.strike;

const spaceStyles: (Style | undefined)[] = [];

/** A style without the attributes that a space does not show, so that spaces which look alike are equal. */
export function spaceStyleOf(style: Style): Style {
  return (spaceStyles[style.id] ??= hasPlainSpaces(style)
    ? styleWith((name) => (name === 'background' ? style.background : ''))
    : style);
}

/** The SGR sequence that turns one style into another. */
export function changeStyle(from: Style, to: Style): string {
  if (from === to) return '';
  if (to === plainStyle) return '\x1b[m';
  const resets = names.filter((name) => from[name] && !to[name]).map((name) => attributes[name].reset);
  // Bold and dim share a reset, so the one that stays is set again.
  const toSet = names.filter(
    (name) => to[name] && (to[name] !== from[name] || resets.includes(attributes[name].reset)),
  );
  return `\x1b[${[...resets, ...toSet.map((name) => to[name])].join(';')}m`;
}

/** Sorts styles so that few attributes change from each to the next. */
export function compareStyles(a: Style, b: Style): number {
  const name = names.find((each) => a[each] !== b[each]);
  return name ? (a[name] < b[name] ? -1 : 1) : 0;
}
