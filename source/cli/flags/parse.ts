import { quote } from '../../engine/input-error';
import { type Command, commands, flagOf, type Invocation, menuCommand } from '../catalogue';
import { commonFlags, type FlagName, type Flags } from './definitions';
import { type RawFlags, splitArguments } from './split-arguments';
import { nearest, UsageError } from './usage-error';

/** `name` is '' for the menu. */
export type Parsed = Invocation & { readonly name: string; readonly command: Command };

export async function parseCommandLine(argv: readonly string[]): Promise<Parsed> {
  const { words, raw } = await splitArguments(argv);
  if (words.at(0)?.toLowerCase() === 'help') return parseCommandLine([...words.slice(1), '--help']);

  const has2048Flag = commands['2048'].flags.some((flag) => flag in raw);
  const name = words.shift()?.toLowerCase() ?? (has2048Flag ? '2048' : '');
  const command = commandNamed(name);
  if (words.length > 0 && !command.argument) {
    throw new UsageError(
      `${name} takes no argument such as ${quote(words[0])}; see slidekick ${name} --help`,
    );
  }
  return { name, command, words, flags: checkFlags(raw, name, command) };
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

function checkFlags(raw: RawFlags, commandName: string, command: Command): Flags {
  const entries = (Object.entries(raw) as [FlagName, string | boolean][]).map(([name, text]) => {
    if (!command.flags.includes(name) && !commonFlags.includes(name)) {
      const offer = command.flags.length > 0 ? `it takes --${command.flags.join(', --')}` : 'see --help';
      throw new UsageError(`--${name} is not a flag of ${commandName || 'the menu'}; ${offer}`);
    }
    const { value, short } = flagOf(command, name);
    if (!value) return [name, text];
    const parsed = value.parse(String(text));
    if (parsed !== undefined) return [name, parsed];
    throw new UsageError(
      `--${name}${short ? ` (-${short})` : ''} takes ${value.accepts}, not ${quote(String(text))}`,
    );
  });
  return Object.fromEntries(entries) as Flags;
}
