import type { ECSClient } from '@aws-sdk/client-ecs';
import { getSmithyContext } from '@smithy/core';

interface Metadata {
  httpStatusCode?: number;
  requestId?: string;
}

/** By the signal that a try was sent with, since a gateway may hand on only part of the reply. */
const replies = new WeakMap<AbortSignal, Metadata>();

export function keepReplyMetadata(stack: ECSClient['middlewareStack']): void {
  stack.add(
    (next, context) => async (args) => {
      const result = await next(args);
      const signal = getSmithyContext(context).abortSignal as AbortSignal | undefined;
      if (signal) replies.set(signal, result.output.$metadata);
      return result;
    },
    { step: 'initialize' },
  );
}

export interface Try {
  action: string;
  resource: string;
  /** How many tries came before this one. */
  retries: number;
  queuedMs: number;
  tookMs: number;
  signal?: AbortSignal;
  error?: unknown;
}

/** One line of the debug log. It has an error's name but not its message, which may quote a value. */
export function describeTry({ action, resource, retries, queuedMs, tookMs, signal, error }: Try): string {
  const { name, code, $metadata } = (error ?? {}) as { name?: string; code?: string; $metadata?: Metadata };
  const { httpStatusCode = 'no reply', requestId } = $metadata ?? (signal && replies.get(signal)) ?? {};
  const outcome = [httpStatusCode, code ?? name].filter(Boolean).join(' ');
  const facts = [
    `${outcome} in ${tookMs} ms`,
    requestId && `request ${requestId}`,
    retries > 0 && `retry ${retries}`,
    queuedMs >= 10 && `queued ${queuedMs} ms`,
  ];
  return `${action} on ${resource}: ${facts.filter(Boolean).join(', ')}`;
}
