import leven from 'leven';
import { quote } from '../engine/input-error';
import { games } from '../games';
import { type Command, commands, menuCommand, ownFlags } from './catalogue';
import { commonFlags, type Flag, flags, type Invocation, UsageError } from './flags';

/** `name` is '' for the menu. */
type CommandLine = Invocation & { readonly name: string; readonly command: Command };

/** Each flag's last value, as it was typed. */
type TypedFlags = Map<string, string | boolean>;

const everyFlag = new Map<string, Flag>(
  [...Object.values(commands).map(ownFlags), flags].flatMap((each) => Object.entries<Flag>(each)),
);

export async function parseCommandLine(argv: readonly string[]): Promise<CommandLine> {
  // meow is slow to load, and the usual launch has no flag for it to read.
  const { words, given } = argv.some((argument) => argument.startsWith('-'))
    ? await readFlags(argv)
    : { words: [...argv], given: new Map<string, string>() };
  if (words.at(0)?.toLowerCase() === 'help') return parseCommandLine([...words.slice(1), '--help']);

  const [{ id: firstGame }] = games;
  const hasGameFlag = Object.keys(ownFlags(commands[firstGame])).some((flag) => given.has(flag));
  const name = words.shift()?.toLowerCase() ?? (hasGameFlag ? firstGame : '');
  const command = commandNamed(name);
  if (words.length > 0 && !command.argument)
    throw new UsageError(
      `${name} takes no argument such as ${quote(words[0])}; see slidekick ${name} --help`,
    );
  return { name, command, words, ...checkFlags(given, name, command) };
}

const camelCase = (name: string): string =>
  name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

async function readFlags(argv: readonly string[]): Promise<{ words: string[]; given: TypedFlags }> {
  const { default: meow } = await import('meow');
  const declared = [...everyFlag].map(([name, { short, value }]) => {
    const type = value?.placeholder ? 'string' : 'boolean';
    // Without `isMultiple`, meow throws on a repeated flag.
    return [camelCase(name), { type, isMultiple: true, ...(short && { shortFlag: short }) }] as const;
  });
  const { input, flags: values } = meow({
    // The bundle is CommonJS, which has only this part of it.
    importMeta: { url: import.meta.url } as ImportMeta,
    pkg: { name: 'slidekick' },
    argv: checkArguments(argv),
    flags: Object.fromEntries(declared),
    booleanDefault: undefined,
    autoHelp: false,
    autoVersion: false,
  });

  const given: TypedFlags = new Map();
  for (const name of everyFlag.keys()) {
    const last = [values[camelCase(name)]].flat().at(-1) as string | boolean | undefined;
    if (last !== undefined) given.set(name, last);
  }
  return { words: input, given };
}

/** meow says nothing of an unknown flag or a missing value, and takes all that starts with a dash for a flag. */
function checkArguments(argv: readonly string[]): string[] {
  const checked = [];
  let at = 0;
  for (; at < argv.length && argv[at] !== '--'; at++) {
    const argument = argv[at];
    const spelling = /^--[a-z][^=]*|^-[a-z](?=\d+$|=.)|^-[a-z].*/i.exec(argument)?.[0];
    const [name, flag] = spelling ? flagSpelt(spelling) : [''];
    if (flag?.value?.placeholder && argument === spelling) {
      const value = argv.at(++at);
      if (value === undefined || /^--[a-z]/.test(value))
        throw new UsageError(`--${name} needs a value: ${flag.value.accepts}`);
      checked.push(...(value.startsWith('-') ? [`${argument}=${value}`] : [argument, value]));
    } else if (flag && !flag.value?.placeholder && argument.replace(/=(true|false)$/, '') !== spelling) {
      throw new UsageError(`--${name} takes no value`);
    } else {
      // A board may start with the dash of an empty cell, and does not mind a space before it.
      checked.push(flag ? argument : argument.replace(/^-(?=.)/, ' -'));
    }
  }
  // meow keeps the empty value of `--seed=` only if something follows it.
  return [...checked, '--', ...argv.slice(at + 1)];
}

function flagSpelt(spelling: string): [name: string, flag: Flag] {
  for (const [name, flag] of everyFlag)
    if (spelling === `--${name}` || spelling.slice(1) === flag.short) return [name, flag];
  const guess = nearest(spelling.replace(/^-+/, ''), [...everyFlag.keys()]);
  const advice = guess ? `did you mean --${guess}?` : 'see --help';
  throw new UsageError(`unknown flag ${quote(spelling)}; ${advice}`);
}

function commandNamed(name: string): Command {
  if (name === '') return menuCommand;
  if (Object.hasOwn(commands, name)) return commands[name];
  const names = Object.keys(commands);
  const guess = nearest(name, names);
  const advice = guess ? `did you mean ${guess}?` : `try ${names.join(', ')}`;
  throw new UsageError(`unknown command ${quote(name)}; ${advice}`);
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

function checkFlags(given: TypedFlags, commandName: string, command: Command): Omit<Invocation, 'words'> {
  const own = ownFlags(command);
  const accepted: Partial<Record<string, Flag>> = { ...own, ...commonFlags };
  const checked: Record<string, unknown> = {};
  const options: Record<string, string> = {};
  for (const [name, text] of given) {
    const flag = accepted[name];
    if (!flag) {
      const offer = command.flags.length > 0 ? `it takes --${Object.keys(own).join(', --')}` : 'see --help';
      throw new UsageError(`--${name} is not a flag of ${commandName || 'the menu'}; ${offer}`);
    }
    const { value, short } = flag;
    const parsed = value ? value.parse(String(text)) : text;
    const spelt = short ? `--${name} (-${short})` : `--${name}`;
    if (value && parsed === undefined)
      throw new UsageError(`${spelt} takes ${value.accepts}, not ${quote(String(text))}`);
    if (command.options?.[name]) options[name] = String(text);
    else checked[name] = parsed;
  }
  return { flags: checked, options };
}
