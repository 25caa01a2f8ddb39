import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './bundle.ts';

const TOOLS = join(ROOT, '.tools');

/** A missing tool fails the test. It never skips it. */
export function toolPath(relative) {
  const path = join(TOOLS, relative);
  if (!existsSync(path)) throw new Error(`${path} is missing. Run .ci/install-tools first.`);
  return path;
}

export const tool = (name) => toolPath(`bin/${name}`);
