import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import {
  DeregisterTaskDefinitionCommand,
  DescribeTaskDefinitionCommand,
  ListTaskDefinitionsCommand,
  RegisterTaskDefinitionCommand,
  type ECSClient,
} from '@aws-sdk/client-ecs';
import { SECOND, type Clock } from '../clock.ts';
import { familyOf, newestFirst, revisionNumber, shortName } from '../model/arn.ts';
import { present, sharedRead } from '../model/collections.ts';
import { revisionFrom, unknownFields, type Definition, type Revision } from '../model/definition/definition.ts';
import type { Caller, CallOptions, NextTry, Send } from './caller.ts';
import { isFault } from './errors.ts';
import { allPages } from './paging.ts';

/** How far down a family one search goes. */
const MOST_REVISIONS = 200;
const MOST_RECENT = 25;
/** How many revisions under one of ours are searched for those that were registered during the run. */
const MOST_MEANWHILE = 20;
/** A revision that was just registered can read as unknown for a moment. */
const LAG_TRIES = 6;

export class Definitions {
  private readonly reading = new Map<string, Promise<Revision | undefined>>();
  private readonly known = new Map<string, Revision>();
  private readonly deregistering = new Map<string, NextTry<unknown>>();

  constructor(
    private readonly client: ECSClient,
    private readonly caller: Caller,
    private readonly clock: Clock,
  ) {}

  /** Asks ECS, by ARN, `family:revision` or family. */
  describe(reference: string): Promise<Revision | undefined> {
    // Services that share a family ask at the same moment, and one answer serves them all.
    return sharedRead(this.reading, reference, () => this.read(reference));
  }

  /** A revision's content never changes, so one that was seen is not read again. Its status may be out of date. */
  async recall(arn: string): Promise<Revision> {
    const revision = this.known.get(arn) ?? (await this.describeExisting(arn));
    if (!revision) throw new Error(`ECS no longer has ${shortName(arn)}. Deploy from a task-definition file.`);
    return revision;
  }

  /** Like `recall`, but with the status that it has now. */
  async current(arn: string): Promise<Revision> {
    return (await this.describe(arn)) ?? this.recall(arn);
  }

  /** `gone` are revisions that were just deregistered, which a stale read may still offer. */
  async latest(family: string, gone: readonly string[] = []): Promise<Revision | undefined> {
    const isLive = ({ active, arn }: Revision): boolean => active && !gone.includes(arn);
    const offered = await this.describe(family);
    if (!offered || isLive(offered)) return offered;
    for await (const revision of this.below(offered.arn)) if (isLive(revision)) return revision;
    return undefined;
  }

  /** The revisions under `arn` and over number `floor`, newest first, ACTIVE or not. */
  async *below(arn: string, floor = 0): AsyncGenerator<Revision> {
    const top = revisionNumber(arn);
    for (let number = top - 1; number > Math.max(floor, top - MOST_REVISIONS); number--) {
      const revision = await this.describe(`${familyOf(arn)}:${number}`);
      if (revision) yield revision;
    }
  }

  /** The family's last revisions around `arn`, newest first. Deregistered ones count, and may lie over the latest. */
  async *recent(arn: string, mostAbove = MOST_RECENT): AsyncGenerator<Revision> {
    const [family, middle] = [familyOf(arn), revisionNumber(arn)];
    const read = (number: number): Promise<Revision | undefined> | Revision =>
      this.known.get(arn.replace(/\d+$/, String(number))) ?? this.describe(`${family}:${number}`);
    let top = middle;
    while (top < middle + mostAbove && (await read(top + 1))) top++;
    for (let number = top; number > Math.max(0, middle - MOST_RECENT); number--) {
      const revision = await read(number);
      if (revision) yield revision;
    }
  }

  /** The ACTIVE revisions over number `floor`, newest first. */
  async above(family: string, floor: number): Promise<Revision[]> {
    const latest = await this.latest(family);
    if (!latest || revisionNumber(latest.arn) <= floor) return [];
    const found = [latest];
    for await (const revision of this.below(latest.arn, floor)) if (revision.active) found.push(revision);
    return found;
  }

  /**
   * The ACTIVE revisions from number `floor` up, oldest first. Numbers are given out in order, so every one under
   * `own` exists, and is found even while the family still reads as it was before.
   */
  async since(family: string, floor: number, own: string | undefined): Promise<Revision[]> {
    const offered = await this.describe(family);
    const top = Math.max(revisionNumber(offered?.arn), revisionNumber(own));
    const bottom = Math.max(1, floor, (revisionNumber(own) || top) - MOST_MEANWHILE);
    const read = (number: number): Promise<Revision | undefined> | Revision | undefined => {
      if (number === revisionNumber(offered?.arn)) return offered;
      if (own && number === revisionNumber(own)) return this.current(own);
      return number === floor ? undefined : this.describeExisting(`${family}:${number}`);
    };
    const numbers = Array.from({ length: Math.max(0, top - bottom + 1) }, (_, index) => bottom + index);
    return present(await Promise.all(numbers.map(async (number) => read(number)))).filter(({ active }) => active);
  }

  /** The ARNs of all of a family's ACTIVE revisions, newest first. */
  async activeArns(family: string): Promise<string[]> {
    const arns = await allPages(async (nextToken) => {
      const request = { familyPrefix: family, status: 'ACTIVE' as const, nextToken };
      const page = await this.caller.call('ecs:ListTaskDefinitions', '*', (options) =>
        this.client.send(new ListTaskDefinitionsCommand(request), options),
      );
      return [page.taskDefinitionArns, page.nextToken];
    });
    return arns.filter((arn) => familyOf(arn) === family).sort(newestFirst);
  }

  async register(definition: Definition, options?: CallOptions): Promise<Revision> {
    const send: Send<string> = async (sendOptions) => {
      const command = new RegisterTaskDefinitionCommand(definition);
      if (unknownFields(definition).length > 0) sendWhole(command, definition);
      return (await this.client.send(command, sendOptions)).taskDefinition!.taskDefinitionArn!;
    };
    const arn = await this.caller.call('ecs:RegisterTaskDefinition', definition.family, send, options);
    const revision = { arn, active: true, definition };
    this.known.set(arn, revision);
    return revision;
  }

  /**
   * One try, since a revision can come into use while a call hangs. False if it failed and may be repeated: look again
   * at who uses the revision first. Throws once its retries are used up.
   */
  async tryToDeregister(arn: string, options?: CallOptions): Promise<boolean> {
    const send: Send<unknown> = (sendOptions) =>
      this.client.send(new DeregisterTaskDefinitionCommand({ taskDefinition: arn }), sendOptions);
    const nextTry =
      this.deregistering.get(arn) ?? this.caller.tries('ecs:DeregisterTaskDefinition', '*', send, options);
    this.deregistering.delete(arn);
    if (!(await nextTry())) {
      this.deregistering.set(arn, nextTry);
      return false;
    }
    const revision = this.known.get(arn);
    if (revision) this.known.set(arn, { ...revision, active: false });
    return true;
  }

  /** For a revision that is known to have been registered. Nothing, if it has been deleted since. */
  private async describeExisting(reference: string): Promise<Revision | undefined> {
    for (let tries = 1; ; tries++) {
      const revision = await this.describe(reference);
      if (revision || tries === LAG_TRIES) return revision;
      await this.clock.sleep(SECOND / 2);
    }
  }

  private async read(reference: string): Promise<Revision | undefined> {
    try {
      const revision = await this.caller.call('ecs:DescribeTaskDefinition', '*', async (options) => {
        const command = new DescribeTaskDefinitionCommand({ taskDefinition: reference, include: ['TAGS'] });
        const body = keepBody(command);
        const { tags } = await this.client.send(command, options);
        return revisionFrom(JSON.parse(body()).taskDefinition, tags);
      });
      this.known.set(revision.arn, revision);
      return revision;
    } catch (error) {
      if (isFault(error, 'refused') && /Unable to describe task definition/i.test(error.message)) return undefined;
      throw error;
    }
  }
}

/** The SDK drops the fields that it does not know, so the reply is read as ECS sent it. */
function keepBody(command: DescribeTaskDefinitionCommand): () => string {
  let text = '';
  command.middlewareStack.add(
    (next) => async (args) => {
      const result = await next(args);
      const response = result.response as { body: Readable | Buffer };
      response.body = await buffer(response.body as Readable);
      text = response.body.toString();
      return result;
    },
    { step: 'deserialize', priority: 'low' },
  );
  return () => text;
}

/** The SDK would drop unknown fields from a request too, so the body is replaced. */
function sendWhole(command: RegisterTaskDefinitionCommand, definition: Definition): void {
  command.middlewareStack.add(
    (next) => (args) => {
      (args.request as { body: string }).body = JSON.stringify(definition);
      return next(args);
    },
    { step: 'build', priority: 'high' },
  );
}
