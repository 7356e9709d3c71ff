import { readFileSync } from 'node:fs';
import { applyEdits, modify, type Node, type ParseError, parseTree } from 'jsonc-parser';
import leven from 'leven';
import { nameRule, toName } from '../engine/friends';
import { quote } from '../engine/input-error';
import type { DataFolder } from './data-folder';
import { ifPossible, writeAtomically } from './files';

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
  layers: ['fringes', 'rows'],
  keys: ['wasd', 'zqsd', 'own'],
} as const;

type Choices = { readonly [Name in keyof typeof settingChoices]: (typeof settingChoices)[Name][number] };

/** `ownKeys` are up, left, down and right. `name` goes with the player's challenges, and is never taken from the system. */
export type Settings = Choices & { readonly ownKeys: string; readonly name: string };

const file = 'settings.json';
const version = 1;
const choices = new Map<string, readonly unknown[]>(Object.entries(settingChoices));
const firstChoices = Object.fromEntries([...choices].map(([name, [first]]) => [name, first]));
const defaults = { ...firstChoices, ownKeys: 'ijkl', name: '' };
const names = Object.keys(defaults);
const fourKeys = 'four different characters, for up, left, down and right';

/** A key as we spell it, with its value and the place of that in the text. */
type Pair = { readonly key: string; readonly value: unknown; readonly node?: Node };

const textOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

/** A value may be in any letter case, and `true` or `false` in quotes. Gives nothing for one that the setting cannot have. */
function settingFrom(key: string, value: unknown): unknown {
  const text = textOf(value).toLowerCase();
  if (choices.has(key)) return choices.get(key)?.find((choice) => String(choice) === text.trim());
  if (typeof value !== 'string') return undefined;
  if (key === 'ownKeys') return /^[^\p{C}\s]{4}$/u.test(text) && new Set(text).size === 4 ? text : undefined;
  const name = value.trim().normalize();
  return toName(name) === name ? name : undefined;
}

/** Names every key and value that it cannot use. `suited` replaces the defaults that do not suit the terminal. */
export function readSettings(folder: DataFolder, suited: Partial<Settings> = {}): Settings {
  const report = (fault: string, advice: string): void => {
    const brief = `${file}: ${fault}`;
    folder.notices.add(brief, brief, `${brief}; ${advice} (in ${folder.root})`);
  };
  const { pairs, isWhole } = readFile(folder);
  if (!isWhole) report('it is not valid JSON', 'the settings that can be read in it are used');
  const usable = new Map<string, unknown>();
  for (const { key, value } of pairs.filter(({ key }) => key !== 'version')) {
    const setting = settingFrom(key, value);
    if (!names.includes(key)) {
      const near = names.find((name) => leven(name.toLowerCase(), key.toLowerCase()) <= 2);
      report(`${quote(key)} is no setting`, near ? `did you mean ${near}?` : 'it is kept, but has no effect');
    } else if (setting === undefined) {
      const takes = choices.get(key)?.join(', ') ?? (key === 'name' ? nameRule : fourKeys);
      report(`${key} cannot be ${quote(textOf(value))}`, `it takes ${takes}`);
    } else {
      if (usable.has(key) && usable.get(key) !== setting)
        report(`${key} is given twice`, 'the last one counts');
      usable.set(key, setting);
    }
  }
  return { ...defaults, ...suited, ...Object.fromEntries(usable) } as Settings;
}

/** Changes only what is given, so that comments, unknown keys and another copy's changes stay. */
export function writeSettings(folder: DataFolder, change: Partial<Settings>): void {
  folder.trySaving('the options', () => {
    const { text, pairs, isWhole } = readFile(folder);
    // It is copied and not moved, as it may be a link.
    if (!isWhole) folder.setAside(file, '', (path, kept) => writeAtomically(kept, readFileSync(path)));
    folder.writeText(file, Object.entries(change).reduce(withSetting, isWhole ? text : format(pairs)));
  });
}

function withSetting(text: string, [name, value]: [string, unknown]): string {
  const content = JSON.stringify(value);
  const edits = (pairsIn(text) ?? []).flatMap(({ key, node }) =>
    key === name && node ? { offset: node.offset, length: node.length, content } : [],
  );
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  return applyEdits(text, edits.length > 0 ? edits : modify(text, [name], value, { formattingOptions }));
}

function readFile(folder: DataFolder): { text: string; pairs: Pair[]; isWhole: boolean } {
  const found = folder.readText(file);
  const text = found?.trim() ? found : format([]);
  const whole = pairsIn(text);
  const pairs = whole ?? salvage(text);
  if (pairs.some(({ key, value }) => key === 'version' && Number(textOf(value)) > version))
    folder.excuse(file, 'newer');
  return { text, pairs, isWhole: whole !== undefined };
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
    // No setting is a list or an object, so those stay text, however deep they are.
    const value: unknown = node.children ? text.slice(node.offset, node.offset + node.length) : node.value;
    return { key: nameFor(String(name.value)), value, node };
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
