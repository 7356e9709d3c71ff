#!/usr/bin/env node
import { launch } from './launch';

launch(['2048', ...process.argv.slice(2)]);
