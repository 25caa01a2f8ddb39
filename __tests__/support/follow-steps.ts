import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tool, toolPath } from './tools.ts';
import { mustRun, ROOT } from './bundle.ts';

/**
 * Does what init's steps.md says, as a person would: runs its commands, and pastes its Terraform into the block that
 * each heading names. Every block is in a file that is named after its address. `passToFile` is given the call for containers
 * that are in a file.
 */
export async function followSteps(
  terraform,
  markdown,
  { passToFile, run = (text) => runCommands(terraform, text) } = {},
) {
  for (const section of markdown.slice(0, markdown.indexOf('## See what is left')).split(/^##+ /m)) {
    const file = `${/^`([\w.]+)`/.exec(section)?.[1]}.tf`;
    const change = (edit) => terraform.write(file, edit(terraform.read(file)));
    if (section.includes('`task_definition` out of `ignore_changes`')) terraform.edit(file, '[task_definition, ', '[');
    for (const [, language, text] of section.matchAll(/^```(\w+)\n([^]*?)^```$/gm)) {
      if (language === 'sh') await run(text);
      else if (section.startsWith('The root module')) terraform.write('images.tf', withLocalModule(text));
      else if (text.startsWith('templatefile(')) passToFile?.(text.trim());
      else if (text.startsWith('task_definition = ')) terraform.edit(file, /task_definition = .*/, () => text.trim());
      else if (text.startsWith('image = ')) change((block) => text.trim().split('\n').reduce(pasteInContainer, block));
      else change((block) => block.replace(/}\n$/, () => `${text}}\n`));
    }
  }
}

const withLocalModule = (text) => text.replace(/github\.com\/OWNER[^"]*/g, '../modules/image');

/** The code blocks under a heading of a guide in docs/. */
export function recipe(page, heading) {
  const section = readFileSync(join(ROOT, 'docs', page), 'utf8')
    .split(`\n## ${heading}\n`)[1]
    .split('\n## ')[0];
  return [...section.matchAll(/^```\w+\n([^]*?)^```$/gm)].map(([, text]) => withLocalModule(text));
}

function pasteInContainer(block, line) {
  const container = /# of container (\S+)$/.exec(line)?.[1];
  const variable = /name = "(\w+)"/.exec(line)?.[1];
  const old = container ? `(?<=name += "${container}"\\n +)image.*` : `\\{ name = "${variable}".*`;
  return block.replace(new RegExp(old), () => line);
}

export function runCommands({ program, options }, script) {
  const offline = script
    .replaceAll(/^ecs-reconcile /gm, `"${process.execPath}" "${join(ROOT, 'dist/cli.js')}" `)
    .replaceAll(/^terraform /gm, `"${program}" `)
    .replaceAll(/^terragrunt /gm, `"${tool('terragrunt')}" `);
  const env = {
    ...options.env,
    TG_TF_PATH: program,
    TF_CLI_ARGS_init: `-plugin-dir=${toolPath('plugins')}`,
    TF_CLI_ARGS_apply: '-auto-approve',
  };
  return mustRun('/bin/sh', ['-ec', offline], { ...options, env });
}
