import { commandFor } from '../hosts/cures.ts';
import { parseArn, shortName } from '../model/arn.ts';
import { present, unique } from '../model/collections.ts';
import { quoted } from '../model/text/text.ts';
import { listed } from '../model/text/words.ts';
import { creates, textOf, type Resource, type TerraformPlan } from '../terraform/plan.ts';
import type { Adoption } from './adoption.ts';
import { ciChecklist } from './ci-checklist.ts';
import { differencesOf, lacks, type Gap } from './gaps.ts';
import { canUseModule, ImageSources } from './image-sources.ts';
import { layoutOf } from './layout.ts';
import { bullets, code, fenced, labelsOf } from './markdown.ts';
import { questionsOf } from './targets-file.ts';
import { fileEdit, holderEdits, imageEdits, serviceEdits, trackLatestEdits } from './terraform-edits.ts';
import { trafficEdits } from './traffic-edits.ts';

export interface Setting {
  out: string;
  clusters: string[];
  planPath?: string;
  plan?: TerraformPlan;
  targetsPath: string;
  /** The region and the profile. */
  flags: Record<string, string | undefined>;
  hasTerragrunt: boolean;
  policyCount: number;
}

/** A step with no paragraphs has nothing left to do. */
interface Step {
  title: string;
  paragraphs: string[];
}

/** What is left to do, in the order that restarts no task. */
export function stepsFile(adoptions: readonly Adoption[], setting: Setting): string {
  const steps = [decide, keepTraffic, record, trackLatest, takeImage, deployFromCi]
    .map((step) => step(adoptions, setting))
    .filter(({ paragraphs }) => paragraphs.length > 0);
  const { out, clusters, planPath = 'plan.json', flags } = setting;
  const again = commandFor('init', {
    out,
    'terraform-plan': planPath,
    cluster: clusters.join('\n') || undefined,
    ...flags,
  });
  return `${[
    '# Adopting ecs-reconcile',
    'Follow the steps in this order, and no task restarts. Until the last step, pause your other deploy tool, and make no other apply. ' +
      '`OWNER` stands for the account that hosts ecs-reconcile, here and in the other files.',
    'If other environments share this Terraform, run init for each, with its own `--out`, and take them through each step together.',
    ...(setting.hasTerragrunt
      ? [
          'Under Terragrunt, the root module is the one that `terraform.source` names. Edit it there, not in `.terragrunt-cache`. ' +
            'If it is not yours to edit, first call it from a module of your own, with a `moved` block for each of its resources, and run init again.',
        ]
      : []),
    ...steps.flatMap(({ title, paragraphs }, index) => [`## ${index + 1}. ${title}`, ...paragraphs]),
    '## See what is left',
    'At any point, make a new plan and run init again. The plan holds sensitive values in the clear, so do not commit it.',
    fenced('sh', [...planCommands(setting), again]),
    ...bullets(adoptions, ({ parameter }) =>
      parameter.isRead === 'perhaps'
        ? [
            `The image passes through a local or a loop, which a plan does not show. See for yourself that it is built from ${code(parameter.name)}.`,
          ]
        : [],
    ),
    'A plan does not show `lifecycle` blocks, so once it is empty, init cannot see an `ignore_changes` that is still there.',
  ].join('\n\n')}\n`;
}

const having = (adoptions: readonly Adoption[], ...gaps: Gap[]): Adoption[] =>
  adoptions.filter((adoption) => gaps.some((gap) => lacks(adoption, gap)));

function programOf({ plan, hasTerragrunt }: Setting): string {
  if (hasTerragrunt) return 'terragrunt';
  return plan?.isOpenTofu ? 'tofu' : 'terraform';
}

const syncCommand = ({ targetsPath, flags }: Setting): string =>
  commandFor('sync', { 'targets-file': targetsPath, ...flags });

function planCommands(setting: Setting): string[] {
  const path = setting.planPath ?? 'plan.json';
  const program = programOf(setting);
  return [`${program} plan -out=tfplan`, `${program} show -json tfplan > ${quoted(path)}`];
}

function decide(adoptions: readonly Adoption[], { targetsPath }: Setting): Step {
  const paragraphs = bullets(adoptions, (adoption) => {
    const when = (gap: Gap, text: string): string[] => (lacks(adoption, gap) ? [text] : []);
    const differences = differencesOf(adoption);
    const isCommunity = layoutOf(adoption.definition) === 'community';
    return [
      ...questionsOf(adoption, code),
      ...when('a steady state', 'Its last rollout has not completed. Wait for it, or mend it.'),
      ...when(
        'an ACTIVE revision',
        `It runs ${code(shortName(adoption.running.arn))}, which is deregistered, so Terraform cannot take that as its own. Deploy once more first.`,
      ),
      ...when(
        'its definition in the plan',
        'The plan has no task definition for it. If another Terraform has that, run init with its plan. If none has, only the parameter is needed.',
      ),
      ...when(
        'Terraform as it runs',
        `Terraform differs from what runs in ${listed(differences.map(code), 20)}. Make Terraform match, or its apply ` +
          `rolls that change out.${isCommunity ? " From version 6, the module drops a container's key that is not in camelCase, such as `port_mappings`." : ''}`,
      ),
    ];
  });
  const intro = `Settle these, in ${code(targetsPath)} where they are about that file, and run init again.`;
  return { title: 'Settle what init cannot', paragraphs: paragraphs.length > 0 ? [intro, ...paragraphs] : [] };
}

function keepTraffic(adoptions: readonly Adoption[]): Step {
  const edits = trafficEdits(adoptions);
  const intro =
    'Each blue/green deploy moves the traffic to the other target group. **Without these lines the next apply moves it back, to ' +
    'a group with no tasks.** A plan does not show them, so add each that is not there yet, beside what the block ignores already.';
  return { title: 'Leave the traffic to blue/green deploys', paragraphs: edits.length > 0 ? [intro, ...edits] : [] };
}

function record(adoptions: readonly Adoption[], setting: Setting): Step {
  const paragraphs = [
    'This writes each parameter from the image that runs, and tells its deploy log, if it has one, whose it is. ' +
      'It also deregisters a newer revision that differs from the running one in nothing else. Add `--dry-run` to see that first.',
    fenced('sh', [syncCommand(setting)]),
  ];
  const isNeeded = having(adoptions, 'the parameter', 'a sync').length > 0;
  return { title: 'Record what runs', paragraphs: isNeeded ? paragraphs : [] };
}

function trackLatest(adoptions: readonly Adoption[], setting: Setting): Step {
  const title = 'Set `track_latest`, and apply that alone';
  const lacking = having(adoptions, 'track_latest', 'a plan to look at');
  if (lacking.length === 0) return { title, paragraphs: [] };
  const definitions = present(lacking.map(({ definition }) => definition));
  // Until the next step, a whole apply may put Terraform's own image back, or deregister the revision that runs.
  const addresses = setting.plan ? unique(definitions.flatMap(targetsFor).map(quoted)) : ['ADDRESS'];
  const targets = addresses.map((address) => ` \\\n  -target=${address}`);
  // Terraform may register a revision here, as when the one in its state was deregistered. It must not stay on top.
  const mayRegister =
    !setting.plan || definitions.some(creates) || having(lacking, 'a sync', 'version 6 of the module').length > 0;
  return {
    title,
    paragraphs: [
      'Terraform looks at the `track_latest` in its state, not the one in your code. Changing the image in the same ' +
        'apply would register a revision and restart every task. It needs version 5.37 of the AWS provider.',
      ...trackLatestEdits(lacking),
      '### Apply',
      'Apply only these definitions. The plan should update each in place, and replace none. If Terraform asks for more targets, add them.',
      fenced('sh', [`${programOf(setting)} apply${targets.join('')}`, ...(mayRegister ? [syncCommand(setting)] : [])]),
      '**Make no other apply until the next step is done.** Terraform now sees the deployed image, and would put its own back.',
    ],
  };
}

function targetsFor(definition: Resource): string[] {
  // Version 6 of terraform-aws-modules/ecs gave these a count, and Terraform refuses to leave out what has moved.
  const moved = layoutOf(definition).startsWith('community')
    ? ['aws_caller_identity', 'aws_partition', 'aws_region']
    : [];
  // A resource's own key can be left off, to mean all its instances.
  return [
    [definition.module, definition.type, definition.name].filter(Boolean).join('.'),
    ...moved.map((type) => `${definition.module}.data.${type}.current`),
  ];
}

function takeImage(adoptions: readonly Adoption[], setting: Setting): Step {
  const title = 'Take the image from the parameter';
  const lacking = having(adoptions, 'the image from SSM', 'a plan to look at').filter(({ choice }) => choice);
  // In a plain resource an ignore_changes may be there unseen.
  const ignoring = adoptions.filter(
    (adoption) =>
      lacks(adoption, 'no ignore_changes') ||
      lacks(adoption, "its definition's revision") ||
      (adoption.ref && !adoption.codeDeploy && lacking.includes(adoption) && layoutOf(adoption.resource) === 'plain'),
  );
  const holders = holderEdits(adoptions);
  if (lacking.length + ignoring.length + holders.length === 0) return { title, paragraphs: [] };
  const sources = new ImageSources(adoptions, lacking, setting.plan);
  const blocks = sources.blocks();
  const kept = lacking.filter(({ codeDeploy }) => codeDeploy);
  const program = programOf(setting);
  const check = commandFor('check', { 'terraform-plan': setting.planPath ?? 'plan.json', ...setting.flags });
  return {
    title,
    paragraphs: [
      ...(blocks.length > 0
        ? ['### The root module', fenced('hcl', [blocks.join('\n\n')]), ...aboutBlocks(sources), aboutVersions(setting)]
        : []),
      ...imageEdits(lacking, sources),
      ...fileEdit(lacking, sources),
      ...serviceEdits(ignoring),
      ...holders,
      ...(kept.length > 0 ? [`CodeDeploy moves ${labelsOf(kept)}, so keep \`ignore_changes\` there.`] : []),
      '### Apply',
      'The plan should have nothing for ECS but settings such as `skip_destroy`, and tags that your other tool lost. ' +
        'If it replaces a task definition or changes a service, stop: the check says why.',
      ...bullets(adoptions, ({ resource }) =>
        layoutOf(resource).startsWith('community') && !parseArn(textOf(resource?.before, 'task_definition') ?? '')
          ? ['One change to the service is expected: version 6 of the module spells the same revision as an ARN.']
          : [],
      ),
      fenced('sh', [`${program} init`, ...planCommands(setting), check, `${program} apply tfplan`]),
      ...(blocks.length > 0 && canUseModule(setting.plan)
        ? [
            'Then tell each deploy log whose it is, so that no other environment can use its parameter:',
            fenced('sh', [syncCommand(setting)]),
          ]
        : []),
    ],
  };
}

function aboutBlocks(sources: ImageSources): string[] {
  const [fixed, apart] = [sources.withFixedNames(), sources.withOwnProvider()];
  return present([
    fixed.length > 0
      ? `**Each environment needs its own parameter, or it follows another's deploys.** The plan does not show all that names ${labelsOf(fixed)}. ` +
        "If this Terraform serves several, build each name marked `TODO` as you build the cluster's and the service's, as from `terraform.workspace`. Here it must come out as it is."
      : undefined,
    apart.length > 0
      ? `The parameter of ${labelsOf(apart)} is in the service's own region and account. If the root module's provider is for another, add one with an alias, and pass that in \`providers\`.`
      : undefined,
  ]);
}

function aboutVersions({ plan }: Setting): string {
  if (!canUseModule(plan)) {
    return `Version ${code(plan?.version ?? '')} is too old for the module that refuses a stale plan, so check each plan just before you apply it, as below.`;
  }
  return (
    'The module creates a deploy log beside each parameter. It needs Terraform 1.10 or OpenTofu 1.11, and version 5.81 ' +
    'of the AWS provider. With older ones, read the parameter with `data "aws_ssm_parameter"` instead, and use its `insecure_value`.'
  );
}

function deployFromCi(adoptions: readonly Adoption[], { targetsPath, policyCount }: Setting): Step {
  return { title: 'Deploy from GitHub Actions', paragraphs: [ciChecklist(adoptions, targetsPath, policyCount)] };
}
