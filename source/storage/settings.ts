import { parse, type ParseError } from 'jsonc-parser';
import leven from 'leven';
import * as v from 'valibot';
import { quote } from '../engine/input-error';
import type { DataFolder } from './data-folder';
import { causeOf, ifPossible } from './files';

/** What each setting with a choice may be. The first choice is the default. */
export const settingChoices = {
  theme: ['beige', 'dark', 'contrast', 'terminal'],
  graphics: ['normal', 'performant', 'off'],
  digits: ['large', 'plain'],
  bell: [true, false],
  mouse: [true, false],
  ascii: [false, true],
  arrows: ['tile', 'gap'],
  keys: ['wasd', 'zqsd', 'own'],
} as const;

/** A choice may be in any letter case, and `true` or `false` may be in quotes. */
function choice<Choice extends string | boolean>(
  choices: readonly Choice[],
): v.OptionalSchema<v.GenericSchema<unknown, Choice>, Choice> {
  const find = (value: unknown): Choice | undefined =>
    choices.find((each) => String(each) === textOf(value).trim().toLowerCase());
  const isChoice = (value: unknown): boolean => value !== undefined;
  return v.optional(
    v.pipe(v.unknown(), v.transform(find), v.custom<Choice>(isChoice, choices.join(', '))),
    choices[0],
  );
}

const fourKeys = 'four different characters, for up, left, down and right';

const schema = v.object({
  theme: choice(settingChoices.theme),
  graphics: choice(settingChoices.graphics),
  digits: choice(settingChoices.digits),
  bell: choice(settingChoices.bell),
  mouse: choice(settingChoices.mouse),
  ascii: choice(settingChoices.ascii),
  arrows: choice(settingChoices.arrows),
  keys: choice(settingChoices.keys),
  /** Up, left, down and right. */
  ownKeys: v.optional(
    v.pipe(
      v.string(fourKeys),
      v.toLowerCase(),
      v.check((keys) => /^[^\p{C}\s]{4}$/u.test(keys) && new Set(keys).size === 4, fourKeys),
    ),
    'ijkl',
  ),
});

export type Settings = Readonly<v.InferOutput<typeof schema>>;
export type SettingName = keyof typeof settingChoices;

export const settingNames = Object.keys(settingChoices) as SettingName[];

const file = 'settings.json';
const version = 1;
const names = Object.keys(schema.entries);

type Written = Record<string, unknown>;

const textOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

/** Names every key and value that it cannot use. */
export function readSettings(folder: DataFolder): Settings {
  const report = (fault: string, advice: string): void => {
    folder.notices.add({
      brief: `${file}: ${fault}`,
      full: `${file}: ${fault}; ${advice} (in ${folder.root})`,
    });
  };
  const usable = Object.entries(readWritten(folder)).filter(([key, value]) => {
    if (!names.includes(key)) {
      const near = names.find((name) => leven(name.toLowerCase(), key.toLowerCase()) <= 2);
      const advice = near ? `did you mean ${near}?` : 'it is kept, but has no effect';
      if (key !== 'version') report(`${quote(key)} is no setting`, advice);
      return false;
    }
    const { issues } = v.safeParse(schema, { [key]: value });
    if (issues) report(`${key} cannot be ${quote(textOf(value))}`, `it takes ${issues[0].message}`);
    return !issues;
  });
  return v.parse(schema, Object.fromEntries(usable));
}

/** Changes only what is given, so that unknown keys and another copy's changes stay. */
export function writeSettings(folder: DataFolder, change: Partial<Settings>): void {
  try {
    write(folder, { ...readWritten(folder), ...change });
  } catch (error) {
    const brief = `Cannot save the options: ${causeOf(error)}`;
    folder.notices.add({ brief, full: `${brief} (in ${folder.root})` });
  }
}

function write(folder: DataFolder, written: Written): void {
  folder.writeText(file, `${JSON.stringify({ version, ...written }, undefined, 2)}\n`);
}

function readWritten(folder: DataFolder): Written {
  const text = folder.readText(file);
  if (text === undefined) return {};
  const errors: ParseError[] = [];
  const parsed = ifPossible((): unknown => parse(text, errors, { allowTrailingComma: true }));
  const isWhole = errors.length === 0 && parsed instanceof Object && !Array.isArray(parsed);
  const pairs = isWhole ? Object.entries(parsed) : salvage(text);
  const written: Written = Object.fromEntries(pairs.map(([key, value]) => [nameFor(key), value]));
  if (Number(textOf(written.version)) > version) {
    folder.leaveAlone(file, 'needs a newer Slidekick');
  } else if (!isWhole) {
    folder.setAside(file);
    ifPossible(() => write(folder, { ...written, version }));
  }
  return written;
}

/** Letter case and word breaks make no difference to a key. */
function nameFor(key: string): string {
  const plain = key.replace(/[\s_-]/g, '').toLowerCase();
  return [...names, 'version'].find((name) => name.toLowerCase() === plain) ?? key;
}

/** Picks the settings out of text that is no longer JSON, as when its quotes are missing or curly. */
function salvage(text: string): [string, unknown][] {
  const pairs = [...text.matchAll(/\b(\w+)["'”]?\s*[:=]\s*["'“]?(\w+)/g)];
  return pairs.map(([, key, value]) => [key, ifPossible((): unknown => JSON.parse(value)) ?? value]);
}
