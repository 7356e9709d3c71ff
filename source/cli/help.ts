import { type Command, commands, flagOf, menuCommand } from './catalogue';
import { commonFlags, type FlagName } from './flags/definitions';

const termWidth = 30;

function section(title: string, rows: readonly (readonly [term: string, meaning?: string])[]): string[] {
  const lines = rows.map(([term, meaning]) => {
    if (!meaning) return `  ${term}`;
    return term.length < termWidth
      ? `  ${term.padEnd(termWidth)}${meaning}`
      : `  ${term}\n  ${' '.repeat(termWidth)}${meaning}`;
  });
  return rows.length > 0 ? ['', title, ...lines] : [];
}

export function helpFor(name: string, command: Command): string {
  const isMenu = command === menuCommand;
  const usageOf = (each: string, { argument }: Command): string => (argument ? `${each} ${argument}` : each);
  const flagRow = (flag: FlagName): [string, string] => {
    const { short, value, about } = flagOf(command, flag);
    return [`${short ? `-${short}, ` : ''}--${flag}${value ? ` ${value.shape}` : ''}`, about];
  };
  return [
    command.about,
    ...section('Usage', [[`slidekick ${isMenu ? '[command]' : usageOf(name, command)} [flags]`]]),
    ...section(
      'Commands',
      isMenu ? Object.entries(commands).map(([each, it]) => [usageOf(each, it), it.about]) : [],
    ),
    ...section('Flags', command.flags.map(flagRow)),
    ...section('Flags of every command', commonFlags.map(flagRow)),
    ...section(
      'Examples',
      command.examples.map((example) => [`slidekick ${example}`.trim()]),
    ),
  ].join('\n');
}
