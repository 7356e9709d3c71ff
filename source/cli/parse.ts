import leven from 'leven';
import { quote } from '../engine/input-error';
import { games } from '../games';
import { type Command, commands, menuCommand, ownFlags } from './catalogue';
import { commonFlags, type Flag, flags, type Invocation, UsageError } from './flags';

/** `name` is '' for the menu. */
export type Parsed = Invocation & { readonly name: string; readonly command: Command };

/** Each flag's last value, as it was typed. */
type Given = Map<string, string | boolean>;

const everyFlag = new Map<string, Flag>(
  [...Object.values(commands).map(ownFlags), flags].flatMap((each) => Object.entries<Flag>(each)),
);

export async function parseCommandLine(argv: readonly string[]): Promise<Parsed> {
  // meow costs a sixth of the start-up, and the usual launch has no flag for it to read.
  const { words, given } = argv.some((argument) => argument.startsWith('-'))
    ? await readFlags(argv)
    : { words: [...argv], given: new Map<string, string | boolean>() };
  if (words.at(0)?.toLowerCase() === 'help') return parseCommandLine([...words.slice(1), '--help']);

  const [{ id: firstGame }] = games;
  const hasGameFlag = Object.keys(ownFlags(commands[firstGame])).some((flag) => given.has(flag));
  const name = words.shift()?.toLowerCase() ?? (hasGameFlag ? firstGame : '');
  const command = commandNamed(name);
  if (words.length > 0 && !command.argument) {
    throw new UsageError(
      `${name} takes no argument such as ${quote(words[0])}; see slidekick ${name} --help`,
    );
  }
  return { name, command, words, ...checkFlags(given, name, command) };
}

/** Goes before text that meow must not take for a flag, such as a board or a seed that starts with a dash. */
const escape = '\0';

const camelCase = (name: string): string =>
  name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

async function readFlags(argv: readonly string[]): Promise<{ words: string[]; given: Given }> {
  const { default: meow } = await import('meow');
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const { input, flags: values } = meow({
    // The bundle is CommonJS, which has only this part of it.
    importMeta: { url: import.meta.url } as ImportMeta,
    pkg: { name: 'slidekick' },
    argv: [...argv.slice(0, end).map(checkSpelling), ...argv.slice(end)],
    flags: Object.fromEntries(
      [...everyFlag].map(([name, { short, value }]) => [
        camelCase(name),
        { type: value ? 'string' : 'boolean', isMultiple: true, ...(short && { shortFlag: short }) },
      ]),
    ),
    booleanDefault: undefined,
    autoHelp: false,
    autoVersion: false,
  });

  const given: Given = new Map();
  for (const name of everyFlag.keys()) {
    const last: unknown = [values[camelCase(name)]].flat().at(-1);
    if (last !== undefined)
      given.set(name, typeof last === 'string' ? last.replace(escape, '') : last === true);
  }
  return { words: input.map((word) => word.replace(escape, '')), given };
}

function flagSpelt(spelling?: string): [string, Flag] | undefined {
  return [...everyFlag].find(([name, { short }]) =>
    [`--${name}`, short && `-${short}`].includes(spelling ?? '-'),
  );
}

/** Refuses the spellings that meow would accept in silence, and escapes what it would misread. */
function checkSpelling(argument: string, index: number, argv: readonly string[]): string {
  const isValue = flagSpelt(argv[index - 1])?.[1].value && !/^--[a-z]/.test(argument);
  if (isValue || !/^--?[a-z]/i.test(argument)) return escape + argument;

  // A word after one dash is a mistyped long flag, except in -goff.
  const [spelling] = /^--[^=]*|^-[^g][a-z]{2,}|^-./i.exec(argument) ?? [argument];
  const [name, { value }] = flagSpelt(spelling) ?? unknownFlag(spelling);
  if (argument === spelling) {
    if (value && /^--[a-z]/.test(argv.at(index + 1) ?? '--end'))
      throw new UsageError(`--${name} needs a value: ${value.accepts}`);
    return argument;
  }
  const attached = argument.slice(spelling.length).replace(/^=/, '');
  if (!value && !/^(true|false)$/.test(attached)) throw new UsageError(`--${name} takes no value`);
  return `--${name}=${value ? escape : ''}${attached}`;
}

function unknownFlag(spelling: string): never {
  const guess = nearest(spelling.replace(/^-+/, ''), [...everyFlag.keys()]);
  throw new UsageError(
    `unknown flag ${quote(spelling)}; ${guess ? `did you mean --${guess}?` : 'see --help'}`,
  );
}

function commandNamed(name: string): Command {
  if (name === '') return menuCommand;
  if (Object.hasOwn(commands, name)) return commands[name];
  const names = Object.keys(commands);
  const guess = nearest(name, names);
  throw new UsageError(
    `unknown command ${quote(name)}; ${guess ? `did you mean ${guess}?` : `try ${names.join(', ')}`}`,
  );
}

/** The name that a word was most likely meant to be, if any is near enough. */
function nearest(word: string, names: readonly string[]): string | undefined {
  const typed = word.slice(0, 30).toLowerCase();
  const slips = (name: string): number =>
    typed.length > 2 && name.startsWith(typed) ? 1 : leven(typed, name);
  return names
    .filter((name) => slips(name) <= Math.ceil(name.length / 2))
    .sort((a, b) => slips(a) - slips(b))[0];
}

function checkFlags(given: Given, commandName: string, command: Command): Omit<Invocation, 'words'> {
  const own = ownFlags(command);
  const accepted = new Map<string, Flag>([
    ...Object.entries(own),
    ...commonFlags.map((name) => [name, flags[name]] as const),
  ]);
  const checked: Record<string, unknown> = {};
  const options: Record<string, string> = {};
  for (const [name, text] of given) {
    const flag = accepted.get(name);
    if (!flag) {
      const offer = command.flags.length > 0 ? `it takes --${Object.keys(own).join(', --')}` : 'see --help';
      throw new UsageError(`--${name} is not a flag of ${commandName || 'the menu'}; ${offer}`);
    }
    const { value, short } = flag;
    const parsed = value ? value.parse(String(text)) : text;
    if (value && parsed === undefined) {
      throw new UsageError(
        `--${name}${short ? ` (-${short})` : ''} takes ${value.accepts}, not ${quote(String(text))}`,
      );
    }
    if (command.options?.[name]) options[name] = String(text);
    else checked[name] = parsed;
  }
  return { flags: checked, options };
}
