// Requests to the server. The cookie says who we are.

import { _, sentence } from "../ui/words.js";

const PATIENCE_MS = 10000;
/** For the coach, whose very first answer waits for a compiler. */
export const LONG_PATIENCE_MS = 300000;

export class Refusal extends Error {
  /** @param {string} message @param {number} status 0 if no answer came
   * @param {string | null} [code] the server's name for the cause */
  constructor(message, status, code = null) {
    super(sentence(message));
    this.status = status;
    this.code = code;
    /** Whether the server may have done what was asked all the same. */
    this.isInDoubt = status === 0 || status >= 500;
    /** Whether the same request may work a little later. */
    this.isPassing = this.isInDoubt || status === 429;
  }
}

/** @param {string} method @param {string} path under /api @param {object} [body] JSON, or a file */
export async function request(method, path, body, patience = PATIENCE_MS) {
  const isFile = body instanceof Blob;
  // Not `AbortSignal.timeout`, which older phones lack.
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), patience);
  let response;
  let answer;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers: body && !isFile ? { "Content-Type": "application/json" } : {},
      body: isFile ? body : body && JSON.stringify(body),
      cache: "no-store",
      signal: waiting.signal,
    });
    const isDownload = response.headers.has("Content-Disposition");
    answer = await (isDownload ? response.blob() : response.json());
  } catch {
    throw new Refusal(_("The server can't be reached just now."), 0);
  }
  if (response.ok) return answer;
  // A proxy's refusal has no `detail`.
  const { status } = response;
  const detail = answer?.detail ?? _("The server answered {status}.", { status });
  throw new Refusal(detail, status, answer?.code);
}

/** Something that `request` threw. Anything else is a bug, and is thrown on. @param {unknown} error */
export function refusalOf(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** What to tell a person about something that `request` threw. @param {unknown} error */
export const reasonOf = (error) => refusalOf(error).message;

/** The same, for a request that changes something. @param {unknown} error */
export function outcomeOf(error) {
  const { message, isInDoubt } = refusalOf(error);
  return isInDoubt ? _("{reason} Check whether that went through.", { reason: message }) : message;
}

/** @param {number} ms */
export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
