import { lstatSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf, Refusal, UsageError } from '../errors.ts';

export interface Written {
  path: string;
  isNew: boolean;
}

/** The folder that `init` writes to. It never overwrites a file. */
export class OutFolder {
  constructor(
    private readonly workspace: string,
    private readonly out: string,
  ) {
    const found = this.guarded(() => statSync(resolve(workspace, out), { throwIfNoEntry: false }));
    if (found && !found.isDirectory()) throw new UsageError(`--out ${out} is a file. Name a folder.`);
  }

  /** As the user would type it. */
  pathOf(name: string): string {
    return join(this.out, name);
  }

  has(name: string): boolean {
    return this.guarded(() => lstatSync(this.fullPath(name), { throwIfNoEntry: false })) !== undefined;
  }

  /** For a file that is the user's to edit: one that exists stays as it is. */
  writeOnce(name: string, text: string): Written {
    const isNew = !this.has(name);
    if (isNew) {
      this.guarded(() => {
        mkdirSync(this.fullPath(''), { recursive: true });
        writeFileSync(this.fullPath(name), text, { flag: 'wx' });
      });
    }
    return { path: this.pathOf(name), isNew };
  }

  /** For a file that follows from what was read: when it has changed, `steps.md` is joined by `steps-2.md`. */
  writeVersion(name: string, text: string): Written {
    const numbered = (version: number): string => (version === 1 ? name : name.replace('.', `-${version}.`));
    let last = 0;
    while (this.has(numbered(last + 1))) last++;
    const isSame = last > 0 && this.guarded(() => readFileSync(this.fullPath(numbered(last)), 'utf8')) === text;
    return this.writeOnce(numbered(isSame ? last : last + 1), text);
  }

  private fullPath(name: string): string {
    return resolve(this.workspace, this.out, name);
  }

  private guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw new Refusal(`--out ${this.out} cannot be used: ${messageOf(error)}. Name a folder that you may write to.`);
    }
  }
}
