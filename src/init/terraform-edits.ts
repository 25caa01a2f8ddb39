import { parseArn } from '../model/arn.ts';
import { groupBy, isBlank, present, unique, type NonEmpty } from '../model/collections.ts';
import { imageOfContainer, type Container } from '../model/definition/definition.ts';
import { splitImage } from '../model/image/image.ts';
import { listed } from '../model/text/words.ts';
import { describeHolder } from '../terraform/holders.ts';
import { textOf } from '../terraform/plan.ts';
import type { Adoption } from './adoption.ts';
import { literal } from './expressions.ts';
import { lacks } from './gaps.ts';
import type { ImageSources } from './image-sources.ts';
import { addressWithoutIgnoring, isInsideModule, layoutOf, placeOf } from './layout.ts';
import { code, fenced } from './markdown.ts';

// Each function gives paragraphs of Markdown: a heading for each block of Terraform, and what to change in it.

const definitionPlace = ({ definition, running }: Adoption): string =>
  definition ? placeOf(definition) : `The \`aws_ecs_task_definition\` of family ${code(running.definition.family)}`;

const servicePlace = ({ resource, label }: Adoption): string =>
  resource ? placeOf(resource) : `The \`aws_ecs_service\` of ${code(label)}`;

function byPlace(
  adoptions: readonly Adoption[],
  placeFor: (adoption: Adoption) => string,
  edit: (alike: NonEmpty<Adoption>) => string[],
): string[] {
  return [...groupBy(adoptions, placeFor)].flatMap(([place, alike]) => [`### ${place}`, ...edit(alike)]);
}

export function trackLatestEdits(adoptions: readonly Adoption[]): string[] {
  return byPlace(adoptions, definitionPlace, (alike) => {
    const both = fenced('hcl', ['track_latest = true', 'skip_destroy = true']);
    switch (layoutOf(alike[0].definition)) {
      case 'plain':
      case 'community':
        return [both];
      case 'cloud-posse':
        return [
          "Cloud Posse's module has `track_latest` off by default, and has no `skip_destroy`.",
          fenced('hcl', ['track_latest = true']),
        ];
      case 'community-5':
        return upgradeEdit(alike);
    }
  });
}

/** The keys of version 5 that are not just the snake_case of ECS's own. */
const OLD_KEYS: Record<string, string> = { dependsOn: 'dependencies' };

function upgradeEdit(alike: readonly Adoption[]): string[] {
  const containers = alike.flatMap(({ running }) => running.definition.containerDefinitions);
  const keys = containers.flatMap((container) =>
    Object.entries(container).flatMap(([key, value]) => (/[A-Z]/.test(key) && !isBlank(value) ? key : [])),
  );
  const oldKey = (key: string): string =>
    OLD_KEYS[key] ?? key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  const renames = unique(keys).map((key) => `| ${code(oldKey(key))} | ${code(key)} |`);
  return [
    'This is terraform-aws-modules/ecs 5.x, which has no `track_latest`. Upgrade it, by its own guide, and set:',
    fenced('hcl', ['version      = ">= 6.0"', 'skip_destroy = true']),
    '**Version 6 renames the keys of a container to camelCase, and drops the old ones with no error**, so that a ' +
      'container would lose its ports or its health check. Rename those of these that you set:',
    ['| 5.x | 6 |', '| --- | --- |', ...(renames.length > 0 ? renames : ['| `port_mappings` | `portMappings` |'])].join(
      '\n',
    ),
    'Version 6 also has other defaults, which would make a new revision. To keep what runs, give each container:',
    fenced('hcl', [
      'user               = "0" # unless you set another',
      'restartPolicy      = { enabled = false }',
      'versionConsistency = ""',
    ]),
    'Then run `terraform init`, plan, and run init again before you apply. It lists each field in which Terraform differs from what runs.',
  ];
}

function imageExpression(adoption: Adoption, container: string, sources: ImageSources): string {
  const { running, parameter, definition } = adoption;
  const value = sources.valueFor(adoption);
  if (parameter.format === 'image') return value;
  const { repository } = splitImage(imageOfContainer(running.definition, container));
  return `"${sources.repositoryFor(repository, definition)}${parameter.format === 'digest' ? '@' : ':'}\${${value}}"`;
}

function imageLines(adoption: Adoption, sources: ImageSources): string[] {
  const { running, choice, parameter } = adoption;
  const value = sources.valueFor(adoption);
  const images = (choice?.containers ?? []).map(
    (container) => `image = ${imageExpression(adoption, container, sources)} # of container ${container}`,
  );
  const tag = parameter.format === 'tag' ? value : `regex(":([^:/@]+)(?:@|$)", ":\${${value}}")[0]`;
  const having = (test: (container: Container) => unknown): boolean =>
    running.definition.containerDefinitions.some(test);
  const fields = (choice?.tagFields ?? []).flatMap((name) => [
    having(({ environment }) => environment?.some((item) => item.name === name))
      ? `{ name = ${literal(name)}, value = ${tag} }, # in environment`
      : undefined,
    having(({ dockerLabels }) => Object.hasOwn(dockerLabels ?? {}, name))
      ? `${literal(name)} = ${tag} # in dockerLabels`
      : undefined,
  ]);
  return [...images, ...present(fields)];
}

export function imageEdits(adoptions: readonly Adoption[], sources: ImageSources): string[] {
  return byPlace(adoptions, definitionPlace, (alike) => {
    const { definition } = alike[0];
    const layout = layoutOf(definition);
    const variants = [...groupBy(alike, (adoption) => imageLines(adoption, sources).join('\n'))];
    const lines = variants.flatMap(([text, users]) =>
      variants.length > 1 ? [`# For ${listed(users.map(({ label }) => label))}:`, text] : text,
    );
    // A definition that lacks track_latest gets skip_destroy with it, a step earlier.
    const lacksSkip = alike.some(
      (item) => item.definition?.after?.skip_destroy === false && !lacks(item, 'track_latest'),
    );
    const settings = [
      ...(lacksSkip && layout !== 'cloud-posse' ? ['skip_destroy = true'] : []),
      ...(layout === 'plain' ? ['lifecycle {', '  create_before_destroy = true', '}'] : []),
    ];
    return present([
      layout === 'cloud-posse' ? 'In what you give as `container_definition_json`:' : 'In its `container_definitions`:',
      fenced('hcl', lines),
      lines.some((line) => /^image = "[^$]/m.test(line))
        ? 'Only the tag is to change. If you build the repository from something, keep that.'
        : undefined,
      variants.length > 1
        ? 'These share the block, so give each its own through what the block loops over.'
        : undefined,
      definition && isInsideModule(definition)
        ? 'This block is inside a module, so pass the value in from the root module, as a variable.'
        : undefined,
      ...(settings.length > 0 ? ['And in the block itself:', fenced('hcl', settings)] : []),
      layout === 'plain' ? 'If it has `ignore_changes = [container_definitions]`, remove that.' : undefined,
      layout === 'cloud-posse'
        ? 'This module has no `create_before_destroy`, so Terraform deregisters the running revision before a stale plan ' +
          'is refused. Check each plan just before you apply it, as below.'
        : undefined,
    ]);
  });
}

/** A plan does not show `file()`, so this is said once, for whichever definition it may hold for. */
export function fileEdit(adoptions: readonly Adoption[], sources: ImageSources): string[] {
  const first = adoptions.find(({ definition }) => !layoutOf(definition).startsWith('community'));
  if (!first) return [];
  const image = imageExpression(first, first.choice!.containers[0]!, sources);
  return [
    '### Containers that are in a file',
    'A file cannot refer to Terraform, so there the container gets `"image": "${image}"`, and the call passes the image in. ' +
      `For ${code(first.label)} that is:`,
    fenced('hcl', [`templatefile(PATH, { image = ${image} })`]),
    'If the call is `templatefile` already, keep its other variables. If it is `file`, first write each `${` in the file as `$${`, ' +
      'and each `%{` as `%%{`. Each other image, and each variable that holds the tag, is passed in the same way, under a name of its own.',
  ];
}

/** For a service that has a way of its own to follow other tools' revisions, which `track_latest` now does. */
function revisionEdit({ resource, definition, revisionRead }: Adoption): string[] {
  const own = definition ? `aws_ecs_task_definition.${definition.name}` : 'aws_ecs_task_definition.NAME';
  const key = { string: '[each.key]', number: '[count.index]' }[typeof definition?.index as string] ?? '';
  const spelled = own + (definition?.index === resource?.index ? key : key && `[${JSON.stringify(definition?.index)}]`);
  // The service keeps its spelling, so that it is not updated.
  const isArn = parseArn(textOf(resource?.before, 'task_definition') ?? '');
  return [
    revisionRead
      ? `It takes its revision through ${code(revisionRead)}, as with \`max()\`. Remove that data source, and set:`
      : 'Its `task_definition` names no revision, so it changes in every plan. Set:',
    fenced('hcl', [
      `task_definition = ${isArn ? `${spelled}.arn` : `"\${${spelled}.family}:\${${spelled}.revision}"`}`,
    ]),
  ];
}

export function holderEdits(adoptions: readonly Adoption[]): string[] {
  const holders = unique(adoptions.flatMap((adoption) => adoption.holders));
  const lines = holders.map((holder) => `- ${code(holder.resource.address)}: ${describeHolder(holder, code)}`);
  return lines.length > 0 ? ['### What holds a revision or an image', lines.join('\n')] : [];
}

export function serviceEdits(adoptions: readonly Adoption[]): string[] {
  return byPlace(adoptions, servicePlace, (alike) => {
    const layout = layoutOf(alike[0].resource);
    if (layout === 'plain' && lacks(alike[0], "its definition's revision")) return revisionEdit(alike[0]);
    if (layout === 'plain') {
      const isSeen = alike.some((adoption) => lacks(adoption, 'no ignore_changes'));
      return [
        `${isSeen ? 'Take' : 'If it is there, take'} \`task_definition\` out of \`ignore_changes\`, and keep \`desired_count\` ` +
          "in. The service's `task_definition` has to be the definition's `arn`, or its `family` and `revision`.",
      ];
    }
    const moved = present(alike.map(({ resource }) => resource)).flatMap((resource) => [
      'moved {',
      `  from = ${resource.address}`,
      `  to   = ${addressWithoutIgnoring(resource)}`,
      '}',
    ]);
    const variable = layout === 'cloud-posse' ? 'ignore_changes_task_definition' : 'ignore_task_definition_changes';
    return [
      fenced('hcl', [`${variable} = false`]),
      'The module then uses another resource for the service. **Add this to the root module, or the service is destroyed:**',
      fenced('hcl', moved),
    ];
  });
}
