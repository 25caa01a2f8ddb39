#!/usr/bin/env node
import { commandLine } from './hosts/command-line.ts';
import { exit } from './hosts/process.ts';

await exit(await commandLine(process.argv.slice(2)));
