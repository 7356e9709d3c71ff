import { formatShape, type Shape, square } from './board';

export type Range = { readonly min: number; readonly max: number };

/** How a flag's value is read. `parse` gives nothing for text that it does not accept. */
export type ValueType<Value> = {
  /** Stands for the value in `--help`. A switch has none, and is set by the text `true`. */
  readonly placeholder: string;
  /** Completes "--flag takes …". */
  readonly accepts: string;
  readonly parse: (text: string) => Value | undefined;
};

/** A rule that the player can choose: a flag, its line of help, and a row of the set-up page. */
export type Option<Rules> = {
  readonly flag: string;
  readonly short?: string;
  readonly about: string;
  readonly value: ValueType<unknown>;
  readonly label: string;
  /** The values that the set-up page steps through, as the flag would take them. */
  readonly choices: readonly string[];
  /** Gives '' where the option does not apply to these rules. */
  get(rules: Rules): string;
  /** Gives nothing for text that `value` does not accept, or that does not go with these rules. */
  set(rules: Rules, text: string): Rules | undefined;
  /** The value as the set-up page shows it. */
  describe(rules: Rules): string;
  /** What that value means for the player. */
  explain(rules: Rules): string;
};

export function oneOf<Name extends string>(names: readonly Name[]): ValueType<Name> {
  return {
    placeholder: names.join('|'),
    accepts: `${names.slice(0, -1).join(', ')} or ${names[names.length - 1]}`,
    parse: (text) => names.find((name) => name === text.toLowerCase()),
  };
}

export function whole({ min, max }: Range): ValueType<number> {
  return {
    placeholder: `${min}..${max}`,
    accepts: `a whole number from ${min} to ${max}`,
    parse: (text) =>
      /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined,
  };
}

export function size(sides: Range): ValueType<Shape> {
  const side = whole(sides);
  return {
    placeholder: 'N|COLUMNSxROWS',
    accepts: `${side.accepts}, or two such as 3x4`,
    parse(text) {
      const [columns, rows] = [text.replace(/[x×].*/i, ''), text.replace(/^\d*[x×]/i, '')].map(side.parse);
      return columns && rows ? { columns, rows } : undefined;
    },
  };
}

/** The board's size. Set-up offers the squares, and the rectangles that lie between the small ones. */
export function sizeOption<Rules extends { readonly size: Shape }>(
  sides: Range,
  explain: (rules: Rules) => string,
): Option<Rules> {
  const value = size(sides);
  const choices = [];
  for (let side = sides.min; side <= sides.max; side++) {
    choices.push(square(side));
    if (side < 5) choices.push({ columns: side + 1, rows: side });
  }
  return {
    flag: 'size',
    about: `The board, with sides ${sides.min} to ${sides.max}`,
    value,
    label: 'Size',
    choices: choices.map((shape) => formatShape(shape)),
    get: (rules) => formatShape(rules.size),
    set(rules, text) {
      const shape = value.parse(text);
      return shape && { ...rules, size: shape };
    },
    describe: (rules) => formatShape(rules.size, '×'),
    explain,
  };
}

/** Sets the options in their order, skipping those without a text. Gives nothing if one is refused. */
export function setOptions<Rules>(
  options: readonly Option<Rules>[],
  rules: Rules,
  texts: readonly (string | undefined)[],
): Rules | undefined {
  return texts.reduce<Rules | undefined>(
    (sofar, text, index) => (sofar && text !== undefined ? options.at(index)?.set(sofar, text) : sofar),
    rules,
  );
}
