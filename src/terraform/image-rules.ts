import { shortName } from '../model/arn.ts';
import { present, unique } from '../model/collections.ts';
import { changesBetween, describeChange } from '../model/definition/compare.ts';
import type { Container, Definition } from '../model/definition/definition.ts';
import { splitImage } from '../model/image/image.ts';
import { namesImage } from '../model/image/parameter.ts';
import { say, SYNC } from '../model/text/cure.ts';
import { problem, warning, type Note } from '../model/text/words.ts';
import { realChanges, type Finding } from './finding.ts';
import { keyOf, type Live, type LiveService } from './live.ts';
import { logVerdict } from './log-rules.ts';
import { nameOf, ParameterSources } from './parameter-sources.ts';
import {
  changedAttributes,
  creates,
  deletes,
  isUnknown,
  parameterValue,
  textOf,
  writes,
  type Resource,
  type TerraformPlan,
} from './plan.ts';
import { containersIn, familyIn, moves, refBefore } from './planned.ts';

const imagesOf = (containers: readonly Container[] | undefined): string[] =>
  present((containers ?? []).map(({ image }) => image));

/** The rules about an apply that would undo a deploy. */
export class ImageRules {
  private readonly plannedImages: string[];
  private readonly currentImages: string[];
  readonly sources: ParameterSources;

  constructor(
    plan: TerraformPlan,
    private readonly live: Live,
  ) {
    this.sources = new ParameterSources(plan);
    this.plannedImages = plan.definitions.flatMap(({ after }) => imagesOf(containersIn(after)));
    const running = [...live.services.values()].flatMap(({ runs }) => imagesOf(runs?.containerDefinitions));
    this.currentImages = [...running, ...plan.definitions.flatMap(({ before }) => imagesOf(containersIn(before)))];
  }

  /** The parameters whose values name an image. The others may be secrets, and are never read. */
  imageParameters(): string[] {
    const images = unique([...this.plannedImages, ...this.currentImages]);
    const named = this.sources.values.filter(([, value]) => images.some((image) => namesImage(value, image)));
    return unique([...named.map(([name]) => name), ...this.sources.throughModule]);
  }

  serviceNotes(service: Resource, definition: Resource | undefined): Finding[] {
    if (!service.after) return [];
    const now = this.live.services.get(keyOf(refBefore(service)));
    const isTouched = moves(service) || (definition !== undefined && creates(definition));
    const subject = {
      definition,
      isTouched,
      planned: this.destination(service, definition).containers,
      running: now?.runs?.containerDefinitions,
      rollingOut: now?.isRolling ? (this.live.definitions.get(now.setTo)?.containerDefinitions ?? []) : undefined,
    };
    const { notes, isFinal } = logVerdict(subject, this.live, this.sources);
    if (isFinal || !isTouched || now?.status !== 'ACTIVE') return notes;
    return [...notes, ...this.undoNotes(service, definition, now)];
  }

  /** For a task definition that no service of the plan uses. What runs is its family's latest revision. */
  familyNotes(definition: Resource): Note[] {
    const running = this.live.definitions.get(familyIn(definition) ?? '')?.containerDefinitions;
    const subject = { definition, isTouched: creates(definition), planned: containersIn(definition.after), running };
    return definition.after ? logVerdict(subject, this.live, this.sources).notes : [];
  }

  /** What the apply gives a service: a definition of the plan, or else a revision that is registered already. */
  private destination(
    service: Resource,
    definition: Resource | undefined,
  ): { arn?: string; registered?: Definition; containers?: Container[] } {
    const arn = textOf(service.after, 'task_definition');
    if (definition && (creates(definition) || !arn)) return { containers: containersIn(definition.after) };
    const registered = this.live.definitions.get(arn ?? '');
    return { arn, registered, containers: registered?.containerDefinitions };
  }

  private undoNotes(service: Resource, definition: Resource | undefined, now: LiveService): Finding[] {
    if (!now.wasEverHealthy) return [warning('The service has never been healthy, so this apply undoes nothing.')];
    if (now.isRolling) {
      return [
        problem(
          `A rollout of ${shortName(now.setTo)} is under way, and this apply would undo it. Wait for it to end, then plan again.`,
        ),
      ];
    }
    if (!moves(service)) return [];
    if (!now.runs)
      return [warning('Its last rollout failed, and what it ran before is not known, so that was not compared.')];

    const { arn, registered, containers } = this.destination(service, definition);
    if (!containers)
      return [warning('Its images are unknown until apply, so this cannot tell whether the apply undoes a deploy.')];
    const changes = registered
      ? changesBetween(now.runs, registered).map((change) => describeChange(change, 'images'))
      : [];
    return [
      ...(changes.length > 0 ? [realChanges(changes, `what runs, since it moves to ${shortName(arn!)}`)] : []),
      ...containers.flatMap((container) => this.imageNotes(service, definition, now, container)),
    ];
  }

  private imageNotes(
    service: Resource,
    definition: Resource | undefined,
    now: LiveService,
    planned: Container,
  ): Note[] {
    const imageAmong = (containers: readonly Container[] | undefined): string | undefined =>
      containers?.find(({ name }) => name === planned.name)?.image;
    const running = imageAmong(now.runs!.containerDefinitions);
    if (!running || running === planned.image) return [];
    const undo = `The apply would take container ${planned.name} off ${running}, and put it on ${planned.image}.`;
    const { sources } = this;
    const parameters = [...this.live.parameters].filter(([name]) => sources.mayFeed(name, definition));
    const recorders = parameters.filter(([, value]) => namesImage(value, running));
    // The parameter's value stays, so it is the repository that changes, on purpose.
    if (recorders.some(([name, value]) => namesImage(value, planned.image) && sources.valueRead(name) === value))
      return [];

    const [moved] = recorders.find(([name]) => namesImage(sources.valueRead(name), planned.image)) ?? [];
    const wasDeployedSince = shortName(textOf(service.before, 'task_definition') ?? '') !== shortName(now.setTo);
    if (moved ?? (wasDeployedSince && imageAmong(containersIn(definition?.before)) !== running)) {
      const recorded = moved ? `, which ${moved} records` : '';
      return [problem(`${undo} The plan is stale: it was made before that deploy${recorded}. Plan again.`)];
    }

    const [recorder] = recorders.find(([, value]) => !this.belongsElsewhere(value, running)) ?? [];
    if (recorder && sources.feeds(recorder, definition)) {
      return [
        problem(
          `${undo} ${recorder} records the running one. Build the image from that parameter, and let Terraform leave its value alone.`,
        ),
      ];
    }
    if (recorder)
      return [problem(`${undo} The image is hard-coded. Build it from ${recorder}, which records what runs.`)];

    const [behind] = parameters.find(([, value]) => namesImage(value, planned.image)) ?? [];
    const isUnchangedInTerraform =
      imageAmong(containersIn(definition?.lastApplied ?? definition?.before)) === planned.image;
    if (behind && (sources.feeds(behind, definition) || !isUnchangedInTerraform)) {
      return [
        warning(say`${undo} ${behind} names that image. If the running one is to stay, run ${SYNC} and plan again.`),
      ];
    }
    if (!isUnchangedInTerraform) return [];
    const cure = behind
      ? say`The image is hard-coded, or ${behind} is behind. Build it from the parameter, and run ${SYNC}.`
      : 'The image is hard-coded. Build it from the SSM parameter that deploys write.';
    return [problem(say`${undo} ${cure}`)];
  }

  /** Two repositories can carry the same tag by chance. */
  private belongsElsewhere(value: string, running: string): boolean {
    const followers = this.plannedImages.filter((image) => namesImage(value, image));
    return (
      followers.length > 0 &&
      followers.every((image) => splitImage(image).repository !== splitImage(running).repository)
    );
  }

  parameterNotes(parameter: Resource): Note[] {
    if (!parameter.after) return this.deletionNotes(parameter);
    const name = textOf(parameter.after, 'name');
    const holds =
      this.live.parameters.get(name ?? '') ??
      (name === textOf(parameter.before, 'name') ? parameterValue(parameter.before) : undefined);
    if (!writes(parameter) || !this.currentImages.some((image) => namesImage(holds, image))) return [];
    const value = parameterValue(parameter.after);
    if (value === undefined && (isUnknown(parameter, 'value') || isUnknown(parameter, 'insecure_value'))) {
      return [warning(`Its value is unknown until apply, so it may stop recording ${holds}.`)];
    }
    // Any update but one of tags writes the value too.
    const isRewritten =
      creates(parameter) || changedAttributes(parameter).some((attribute) => !attribute.startsWith('tags'));
    if (!isRewritten || value === holds) return [];
    const cure =
      value === parameterValue(parameter.before)
        ? 'The plan is stale: plan again.'
        : parameter.before
          ? 'Add lifecycle { ignore_changes = [insecure_value] }, or [value].'
          : this.sources.throughModule.has(name!)
            ? "Leave the module's initial_value out."
            : 'Import the parameter, and ignore changes to its value.';
    return [problem(`The apply would reset ${name}, which records the deployed image (${holds}). ${cure}`)];
  }

  /** As when the module's initial_value is taken out, or a parameter moves into the module with no moved block. */
  private deletionNotes(parameter: Resource): Note[] {
    const value = parameterValue(parameter.before);
    if (!deletes(parameter) || !this.plannedImages.some((image) => namesImage(value, image))) return [];
    return [
      warning(
        `The apply deletes ${nameOf(parameter)}, which names an image that stays in use (${value}). To keep it, add a moved block, or run terraform state rm on it.`,
      ),
    ];
  }
}
