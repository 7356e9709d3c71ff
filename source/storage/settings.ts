import { applyEdits, getNodeValue, modify, type Node, type ParseError, parseTree } from 'jsonc-parser';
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
  hover: [false, true],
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
  hover: choice(settingChoices.hover),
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

const file = 'settings.json';
const version = 1;
const names = Object.keys(schema.entries);

/** A key as we spell it, with its value and the place of that in the text. */
type Pair = { readonly key: string; readonly value: unknown; readonly node?: Node };

const textOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

/** Names every key and value that it cannot use. */
export function readSettings(folder: DataFolder): Settings {
  const report = (fault: string, advice: string): void => {
    const brief = `${file}: ${fault}`;
    folder.notices.add({ brief, full: `${brief}; ${advice} (in ${folder.root})` });
  };
  const { pairs } = readFile(folder);
  const usable = new Map<string, unknown>();
  for (const { key, value } of pairs.filter(({ key }) => key !== 'version')) {
    const { issues } = v.safeParse(schema, { [key]: value });
    if (!names.includes(key)) {
      const near = names.find((name) => leven(name.toLowerCase(), key.toLowerCase()) <= 2);
      report(`${quote(key)} is no setting`, near ? `did you mean ${near}?` : 'it is kept, but has no effect');
    } else if (issues) {
      report(`${key} cannot be ${quote(textOf(value))}`, `it takes ${issues[0].message}`);
    } else {
      if (usable.has(key) && usable.get(key) !== value)
        report(`${key} is given twice`, 'the last one counts');
      usable.set(key, value);
    }
  }
  return v.parse(schema, Object.fromEntries(usable));
}

/** Changes only what is given, so that comments, unknown keys and another copy's changes stay. */
export function writeSettings(folder: DataFolder, change: Partial<Settings>): void {
  try {
    folder.writeText(file, Object.entries(change).reduce(withSetting, readFile(folder).text));
  } catch (error) {
    const brief = `Cannot save the options: ${causeOf(error)}`;
    folder.notices.add({ brief, full: `${brief} (in ${folder.root})` });
  }
}

function withSetting(text: string, [name, value]: [string, unknown]): string {
  const content = JSON.stringify(value);
  const edits = (pairsIn(text) ?? []).flatMap(({ key, node }) =>
    key === name && node ? { offset: node.offset, length: node.length, content } : [],
  );
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  return applyEdits(text, edits.length > 0 ? edits : modify(text, [name], value, { formattingOptions }));
}

/** A file that is no longer JSON is set aside, and written anew with what can be read of it. */
function readFile(folder: DataFolder): { text: string; pairs: Pair[] } {
  const found = folder.readText(file);
  const text = found?.trim() ? found : format([]);
  const whole = pairsIn(text);
  const pairs = whole ?? salvage(text);
  if (pairs.some(({ key, value }) => key === 'version' && Number(textOf(value)) > version)) {
    folder.leaveAlone(file, 'needs a newer Slidekick');
  } else if (!whole) {
    folder.setAside(file);
    ifPossible(() => folder.writeText(file, format(pairs)));
  }
  return { text: whole ? text : format(pairs), pairs };
}

function format(pairs: readonly Pair[]): string {
  const written = Object.fromEntries(pairs.map(({ key, value }) => [key, value]));
  return `${JSON.stringify({ version, ...written }, undefined, 2)}\n`;
}

/** Gives nothing unless the text is a JSON object, though it may have comments and last commas. */
function pairsIn(text: string): Pair[] | undefined {
  const errors: ParseError[] = [];
  const tree = ifPossible(() => parseTree(text, errors, { allowTrailingComma: true }));
  if (tree?.type !== 'object' || errors.length > 0) return undefined;
  return tree.children?.map(({ children: [name, node] = [] }): Pair => {
    return { key: nameFor(String(name.value)), value: getNodeValue(node), node };
  });
}

/** Picks the settings out of text whose quotes or commas are missing, or that is cut short. */
function salvage(text: string): Pair[] {
  return [...text.matchAll(/\b(\w+)["'”’]?\s*[:=]\s*["'“‘]?(\w+)/g)].map(([, key, value]) => ({
    key: nameFor(key),
    value: ifPossible((): unknown => JSON.parse(value)) ?? value,
  }));
}

/** Letter case and word breaks make no difference to a key. */
function nameFor(key: string): string {
  const plain = key.replace(/[\s_-]/g, '').toLowerCase();
  return [...names, 'version'].find((name) => name.toLowerCase() === plain) ?? key;
}
