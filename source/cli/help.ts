import { type Command, commands, menuCommand, ownFlags } from './catalogue';
import { commonFlags, type Flag } from './flags';

const termWidth = 30;

const join = (...words: (string | undefined)[]): string => words.filter(Boolean).join(' ');

const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];

function define(term: string, meaning: string): string {
  return (term.length < termWidth ? term.padEnd(termWidth) : `${term}\n  ${' '.repeat(termWidth)}`) + meaning;
}

export function helpFor(name: string, command: Command): string {
  const isMenu = command === menuCommand;
  const flagLine = ([flag, { short, value, about }]: [string, Flag]): string => {
    const byDefault = value?.placeholder && command.defaults?.[flag];
    const term = join(short && `-${short},`, `--${flag}`, value?.placeholder);
    return define(term, byDefault ? `${about} (${byDefault})` : about);
  };
  const listed = Object.entries(commands).map(([each, { argument, about }]) =>
    define(join(each, argument), about),
  );
  const examples = command.examples.map((example) => join('slidekick', name, example));
  return [
    command.about,
    ...section('Usage', [join('slidekick', isMenu ? '[command]' : name, command.argument, '[flags]')]),
    ...section('Commands', isMenu ? listed : []),
    ...section('Flags', Object.entries(ownFlags(command)).map(flagLine)),
    ...section('Flags of every command', Object.entries(commonFlags).map(flagLine)),
    ...section('Examples', examples),
  ].join('\n');
}
