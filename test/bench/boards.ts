import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { cli, environment } from '../support/pty';
import { homeWith, median, report } from './probe';

function start(...words) {
  const child = spawn(process.execPath, [cli, ...words], {
    env: environment(homeWith()),
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  child.stdin.on('error', () => undefined);
  return child;
}

function* repeated(text, thousands = Infinity) {
  for (let count = 0; count < thousands; count++) yield text.repeat(1000);
}

export async function benchBoards({ full }) {
  const thousands = full ? 1000 : 100;
  const reader = start('solve', '--json');
  Readable.from(repeated('1 2 3\n4 5 6\n7 0 8\n', thousands)).pipe(reader.stdin, { end: false });
  const megabytes = [];
  const began = performance.now();
  let answered = 0;
  for await (const line of createInterface(reader.stdout)) {
    if (JSON.parse(line).length !== 1) throw new Error(`wrong answer: ${line}`);
    if (++answered % (thousands * 250) === 0)
      megabytes.push(Math.round(execFileSync('ps', ['-o', 'rss=', '-p', String(reader.pid)]) / 1024));
    if (answered === thousands * 1000) reader.stdin.end();
  }
  report(`${answered} grids through solve`, `${((performance.now() - began) / 1000).toFixed(1)} s`);
  report('  memory after each quarter', `${megabytes.join(', ')} MB`);

  for (const [name, text] of [
    ['a line', '1 2 3/4 5 6/7 0 8\n'],
    ['a grid', '1 2 3\n4 5 6\n7 0 8\n'],
  ]) {
    const child = start('solve', '--json');
    const times = [];
    for (let turn = 0; turn < 100; turn++) {
      const asked = performance.now();
      child.stdin.write(text);
      await once(child.stdout, 'data');
      times.push(performance.now() - asked);
    }
    child.stdin.end();
    report(`From ${name} to its answer`, `${median(times).toFixed(1)} ms`);
  }

  for (const text of ['y\n', '\n', '# comment\n', ',,,\n', '\0']) {
    const since = performance.now();
    const child = start('hint');
    Readable.from(repeated(text.repeat(32))).pipe(child.stdin);
    await once(child, 'exit');
    report(`Endless ${JSON.stringify(text)} refused after`, `${Math.round(performance.now() - since)} ms`);
  }
}
