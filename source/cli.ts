#!/usr/bin/env node
import { launch } from './launch';

void launch(process.argv.slice(2));
