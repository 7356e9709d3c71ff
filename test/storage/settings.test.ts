import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings, writeSettings } from '../../source/storage/settings';
import { openStore } from '../support/home';

const defaults = {
  theme: 'beige',
  graphics: 'normal',
  bell: true,
  mouse: true,
  hover: false,
  ascii: false,
  arrows: 'tile',
  digits: 'large',
  keys: 'wasd',
  ownKeys: 'ijkl',
};

function withFile(text) {
  const store = openStore();
  const path = join(store.home, 'settings.json');
  writeFileSync(path, text);
  return { ...store, text: () => readFileSync(path, 'utf8') };
}

test('settings start as the defaults, and are kept', () => {
  const empty = withFile('\n');
  expect([readSettings(empty.folder), empty.notices()]).toEqual([defaults, []]);
  const { folder } = openStore();
  expect(readSettings(folder)).toEqual(defaults);
  writeSettings(folder, { bell: false });
  writeSettings(folder, { theme: 'dark' });
  expect(readSettings(folder)).toEqual({ ...defaults, bell: false, theme: 'dark' });
});

test('a file edited by hand keeps its good values and its unknown keys', () => {
  const { folder, notices, text } = withFile(
    '\ufeff{\r\n"theme": "Dark",\r\n"mine": 1,\r\n"graphics": "fast",\r\n"bell": false\r\n}\r\n',
  );
  expect(readSettings(folder)).toEqual({ ...defaults, theme: 'dark', bell: false });
  expect(notices()).toEqual([
    expect.stringContaining('"mine" is no setting; it is kept'),
    expect.stringContaining('graphics cannot be "fast"; it takes normal, performant, off'),
  ]);
  writeSettings(folder, { mouse: false });
  expect(JSON.parse(text())).toMatchObject({ mine: 1, bell: false, mouse: false });
});

test('a file that is no longer JSON is set aside, and what can be read of it is kept', () => {
  const { home, folder } = withFile('{ theme: dark, "bell": False, "mouse": fal');
  expect(readSettings(folder)).toEqual({ ...defaults, theme: 'dark', bell: false });
  expect(readSettings(openStore(home).folder)).toEqual({ ...defaults, theme: 'dark', bell: false });
  expect(readdirSync(join(home, 'damaged'))).toHaveLength(1);
});

test('a file from a newer version is read but never written', () => {
  const newer = '{"version": 2, "theme": "dark"}';
  const { folder, text } = withFile(newer);
  writeSettings(folder, { bell: false });
  expect([readSettings(folder).theme, text()]).toEqual(['dark', newer]);
});

test('a key is understood in any letter case, beside comments and a last comma', () => {
  const { folder, notices, text } = withFile(
    '{\n// Mine\n"Theme": "dark", "own_keys": "ESDF", "BELL": "false",\n}',
  );
  expect(readSettings(folder)).toEqual({ ...defaults, theme: 'dark', ownKeys: 'esdf', bell: false });
  expect(notices()).toEqual([]);
  writeSettings(folder, { theme: 'contrast' });
  expect([readSettings(folder).theme, text()]).toEqual(['contrast', expect.stringContaining('// Mine')]);
});

test.each([
  ['"teme": "dark"', '"teme" is no setting; did you mean theme?'],
  ['"ownKeys": "aabc"', 'ownKeys cannot be "aabc"; it takes four different characters'],
  ['"ownKeys": 1234', 'ownKeys cannot be "1234"'],
  ['"theme": null', 'theme cannot be "null"'],
  ['"theme": "dark", "Theme": "beige"', 'theme is given twice'],
  ['"\\u001b[2J": 1', '"?[2J" is no setting'],
])('%s is named, and the defaults hold', (pair, notice) => {
  const { folder, notices } = withFile(`{${pair}}`);
  expect([readSettings(folder), notices()]).toEqual([defaults, [expect.stringContaining(notice)]]);
});
