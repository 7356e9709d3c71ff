import { quote } from '../../engine/input-error';
import { type Flag, type FlagName, flags } from './definitions';
import { nearest, UsageError } from './usage-error';

/** Each flag's last value, as it was typed. */
export type RawFlags = Partial<Record<FlagName, string | boolean>>;

const definitions = Object.entries(flags) as [FlagName, Flag][];

/** A board may start with a dash too, for an empty cell, but never with a dash and a letter. */
const isFlag = (argument: string): boolean => /^--?[a-z]/i.test(argument);

function definitionOf(written: string): [FlagName, Flag] {
  const found = definitions.find(
    ([name, { short }]) => written === `--${name}` || (short && written === `-${short}`),
  );
  if (found) return found;
  const guess = nearest(written.replace(/^-+/, ''), Object.keys(flags));
  throw new UsageError(
    `unknown flag ${quote(written)}; ${guess ? `did you mean --${guess}?` : 'see --help'}`,
  );
}

export async function splitArguments(argv: readonly string[]): Promise<{ words: string[]; raw: RawFlags }> {
  // meow costs a sixth of the start-up, and the usual launch has no flag for it to read.
  if (!argv.some((argument) => argument.startsWith('-'))) return { words: [...argv], raw: {} };
  const { default: meow } = await import('meow');
  const { words, given } = normalize(argv);
  const parsed = meow({
    importMeta: { url: import.meta.url } as ImportMeta,
    pkg: { name: 'slidekick' },
    argv: [...given.values()],
    flags: Object.fromEntries(
      definitions.map(([name, { value }]) => [camelCase(name), { type: value ? 'string' : 'boolean' }]),
    ),
    booleanDefault: undefined,
    autoHelp: false,
    autoVersion: false,
  });
  const values = [...given.keys()].map((name) => [name, parsed.flags[camelCase(name)]]);
  return { words, raw: Object.fromEntries(values) as RawFlags };
}

const camelCase = (name: string): string =>
  name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** Writes each flag once, as `--name=value`: meow throws on a repeat, and takes the value in `-d -1` for a flag. */
function normalize(argv: readonly string[]): { words: string[]; given: Map<FlagName, string> } {
  const rest = [...argv];
  const words: string[] = [];
  const given = new Map<FlagName, string>();
  for (let argument = rest.shift(); argument !== undefined; argument = rest.shift()) {
    if (argument === '--') {
      words.push(...rest.splice(0));
    } else if (isFlag(argument)) {
      const written = /^--[^=]*|^-[^g][a-z]{2,}|^-./i.exec(argument)?.[0] ?? argument;
      const [name, flag] = definitionOf(written);
      const attached = argument === written ? undefined : argument.slice(written.length).replace(/^=/, '');
      const value = attached ?? (flag.value && !rest.at(0)?.match(/^--[a-z]/) ? rest.shift() : undefined);
      if (!flag.value && !/^(true|false)$/.test(value ?? 'true'))
        throw new UsageError(`--${name} takes no value`);
      if (flag.value && value === undefined)
        throw new UsageError(`--${name} needs a value: ${flag.value.accepts}`);
      given.set(name, value === undefined ? `--${name}` : `--${name}=${value}`);
    } else {
      words.push(argument);
    }
  }
  return { words, given };
}
