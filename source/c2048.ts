#!/usr/bin/env node
import { main } from './commands/main';

await main(['2048', ...process.argv.slice(2)]);
