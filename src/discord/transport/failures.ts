import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import { deadlineIn } from '../../support/clock.ts';
import { type RetryPolicy, retry } from '../../support/waiting.ts';

const RETRY_MS = 60_000;

/** A request that may succeed later. Unless it met a rate limit, it may also have landed, or may yet. */
export class TransientError extends Error {
  constructor(
    message: string,
    /** How long the rate limit lasts, if that is what it met. */
    readonly waitMs?: number,
  ) {
    super(message);
  }
}

/** Discord has answered that it will not do what was asked. */
export const isRejection = (error: unknown): error is DiscordAPIError => error instanceof DiscordAPIError;
export const isAutoModRejection = (error: unknown): boolean =>
  isRejection(error) && error.code === RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration;
export const isTransient = (error: unknown): error is TransientError => error instanceof TransientError;
export const isLimit = (error: unknown): error is TransientError & { waitMs: number } =>
  isTransient(error) && error.waitMs !== undefined;
export const mayHaveLanded = (error: unknown): boolean => isTransient(error) && error.waitMs === undefined;

/** Repeats a request while it fails for a transient reason, by default for a minute. */
export function retryTransient<T>(
  request: (isRepeat: boolean) => Promise<T>,
  policy?: Partial<RetryPolicy>,
): Promise<T> {
  const askedPauseMs = (error: unknown) => (isTransient(error) ? error.waitMs : undefined);
  return retry(request, { isTransient, askedPauseMs, deadline: deadlineIn(RETRY_MS), ...policy });
}

/** Gives nothing if Discord rejects the request for good. */
export function unlessRejected<T>(request: Promise<T>): Promise<T | undefined> {
  return request.catch((error) => (isRejection(error) ? undefined : Promise.reject(error)));
}

/** Gives nothing if the request fails for a transient reason, which `Api` has logged. */
export function unlessTransient<T>(request: Promise<T>): Promise<T | undefined> {
  return request.catch((error) => (isTransient(error) ? undefined : Promise.reject(error)));
}
