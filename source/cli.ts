#!/usr/bin/env node
import { main } from './commands/main';

await main(process.argv.slice(2));
