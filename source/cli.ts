#!/usr/bin/env node
import { launch } from './launch';

launch(process.argv.slice(2));
