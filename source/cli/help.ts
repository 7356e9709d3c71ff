import { type Command, commands, menuCommand, ownFlags } from './catalogue';
import { commonFlags, type Flag, flags } from './flags';

type Row = readonly [term: string, meaning?: string];

const termWidth = 30;

function section(title: string, rows: readonly Row[]): string[] {
  const lines = rows.map(([term, meaning]) => {
    if (!meaning) return `  ${term}`;
    return term.length < termWidth
      ? `  ${term.padEnd(termWidth)}${meaning}`
      : `  ${term}\n  ${' '.repeat(termWidth)}${meaning}`;
  });
  return rows.length > 0 ? ['', title, ...lines] : [];
}

const join = (...words: (string | undefined)[]): string => words.filter(Boolean).join(' ');

export function helpFor(name: string, command: Command): string {
  const isMenu = command === menuCommand;
  const flagRow = ([flag, { short, value, about }]: [string, Flag]): Row => {
    const byDefault = command.defaults?.[flag];
    return [
      join(short && `-${short},`, `--${flag}`, value?.placeholder),
      value?.placeholder && byDefault ? `${about} (${byDefault})` : about,
    ];
  };
  return [
    command.about,
    ...section('Usage', [[join('slidekick', isMenu ? '[command]' : name, command.argument, '[flags]')]]),
    ...section(
      'Commands',
      Object.entries(isMenu ? commands : {}).map(([each, { argument, about }]) => [
        join(each, argument),
        about,
      ]),
    ),
    ...section('Flags', Object.entries(ownFlags(command)).map(flagRow)),
    ...section(
      'Flags of every command',
      commonFlags.map((flag) => flagRow([flag, flags[flag]])),
    ),
    ...section(
      'Examples',
      command.examples.map((example) => [join('slidekick', name, example)]),
    ),
  ].join('\n');
}
