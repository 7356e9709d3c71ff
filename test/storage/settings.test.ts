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
  ascii: false,
  arrows: 'tile',
};

function withFile(text) {
  const store = openStore();
  const path = join(store.home, 'settings.json');
  writeFileSync(path, text);
  return { ...store, text: () => readFileSync(path, 'utf8') };
}

test('settings start as the defaults, and are kept', () => {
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
    expect.stringContaining('graphics cannot be "fast"; it takes normal, performant, off'),
  ]);
  writeSettings(folder, { mouse: false });
  expect(JSON.parse(text())).toMatchObject({ version: 1, mine: 1, bell: false, mouse: false });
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
