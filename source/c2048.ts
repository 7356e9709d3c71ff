#!/usr/bin/env node
import { launch } from './launch';

void launch(['2048', ...process.argv.slice(2)]);
