import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { resolve } from 'node:path';
import { messageOf, Refusal, within } from '../errors.ts';
import { cached } from '../model/collections.ts';
import { appSpecFromFile, type AppSpec } from '../model/service/appspec.ts';
import { definitionFromFile } from '../model/definition/definition-file.ts';
import type { Definition } from '../model/definition/definition.ts';
import { loadParser } from '../model/text/document.ts';
import { decodeText } from '../model/text/text.ts';
import type { TerraformPlan } from '../terraform/plan.ts';

const MEGABYTE = 1024 * 1024;

/** Reads the files that inputs name, relative to the workspace. */
export class Files {
  private readonly documents = new Map<string, unknown>();

  constructor(private readonly workspace: string) {}

  async definition(path: string, keepBlank: readonly string[]): Promise<Definition> {
    const parse = await loadParser();
    return within(`task-definition ${path}`, () => {
      const document = cached(this.documents, path, () => parse(decodeText(this.read(path, 1))));
      return definitionFromFile(document, keepBlank);
    });
  }

  async targets(path: string): Promise<unknown> {
    const parse = await loadParser();
    return within(`targets-file ${path}`, () => parse(decodeText(this.read(path, 1))));
  }

  async appSpec(given: string | undefined): Promise<AppSpec | undefined> {
    const path = given ?? 'appspec.yaml';
    if (!given && !existsSync(resolve(this.workspace, path))) return undefined;
    const parse = await loadParser();
    return within(`codedeploy-appspec ${path}`, () => appSpecFromFile(parse(decodeText(this.read(path, 1)), 'typed')));
  }

  async terraformPlan(path: string): Promise<TerraformPlan> {
    const { readPlan } = await import('../terraform/plan-file.ts');
    return within(`terraform-plan ${path}`, () => readPlan(this.read(path, 256)));
  }

  private read(path: string, megabytes: number): Buffer {
    const fullPath = resolve(this.workspace, path);
    try {
      const bytes = readAtMost(fullPath, megabytes * MEGABYTE);
      if (bytes) return bytes;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EISDIR') throw new Refusal('it is a directory. Name the file.');
      if (code !== 'ENOENT') throw new Refusal(`it cannot be read: ${messageOf(error)}.`);
      throw new Refusal(
        `there is no file ${fullPath}. Check the path, and that an earlier step checks it out or makes it.`,
      );
    }
    throw new Refusal(`it is larger than the limit of ${megabytes} MB. Check that this is the right file.`);
  }
}

/** A pipe has no size to ask for, so the limit holds while reading too. */
function readAtMost(path: string, limit: number): Buffer | undefined {
  const descriptor = openSync(path, 'r');
  try {
    const { size } = fstatSync(descriptor);
    if (size > limit) return undefined;
    const buffer = Buffer.allocUnsafe((size || limit) + 1);
    let length = 0;
    for (let read = 1; read > 0 && length < buffer.length; length += read) {
      read = readSync(descriptor, buffer, length, buffer.length - length, null);
    }
    return length > limit ? undefined : buffer.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}
