// Brings the runtime's parts to the page, one after another.

import { fromDisk, loadData, siteUrl } from "../site.ts";
import type { Bytes, Part, Piece } from "./protocol.ts";
import { Unavailable } from "./reasons.ts";

/** Ask for the next part when this much is left of the last, so that the link is never idle. */
const OVERLAP_BYTES = 300_000;

/** Parts that have failed to arrive whole: the browser's cache may hold a bad copy. */
const suspects = new Set<string>();

export interface Download {
  signal: AbortSignal;
  /** A part's last piece is `null`. */
  onPiece(part: Part, piece: Piece | null): void;
}

/** The error for a part that is not whole. The next download of it goes past the cache. */
export function damaged(part: Part, cause: unknown): Unavailable {
  suspects.add(part.url);
  if (cause instanceof Unavailable) return cause;
  return new Unavailable(fromDisk ? "missingOnDisk" : "damaged", cause);
}

async function openServed(part: Part, signal: AbortSignal): Promise<ReadableStream<Bytes>> {
  const ask = (cache: RequestCache) =>
    fetch(siteUrl(part.url), { signal, cache, priority: "low" })
      .catch((error) => Promise.reject(new Unavailable("unreachable", error)));
  // A part's name holds its hash, so a cached copy of any age will do; a cached refusal will not.
  let response = suspects.has(part.url) ? undefined : await ask("force-cache");
  if (!response?.ok) response = await ask("reload");
  if (!response.ok) throw new Unavailable(response.status === 404 ? "missing" : "refused", part.url);
  return response.body!;
}

async function fetchPart(part: Part, job: Download, onNearlyDone: () => void): Promise<void> {
  let left = part.size;
  const count = (size: number) => (left -= size) <= OVERLAP_BYTES && onNearlyDone();
  count(0);
  const reader = (await openServed(part, job.signal)).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    count(next.value.length);
    job.onPiece(part, next.value);
  }
  if (left > 0) throw new Error(`${part.url} is cut short`);
}

async function downloadPart(part: Part, job: Download, passTurn: () => void): Promise<void> {
  try {
    if (fromDisk) {
      passTurn(); // A disk has no link to share.
      job.onPiece(part, await loadData<string>(part.script));
    } else await fetchPart(part, job, passTurn);
  } catch (error) {
    throw damaged(part, error);
  }
  suspects.delete(part.url);
  job.onPiece(part, null);
}

/** In order rather than all at once, so that Python boots on the first parts while the rest arrive. */
export async function download(parts: Part[], job: Download): Promise<void> {
  let turn = Promise.resolve();
  await Promise.all(parts.map(async (part) => {
    const mine = turn;
    let passTurn!: () => void;
    turn = new Promise((resolve) => passTurn = resolve);
    await mine;
    job.signal.throwIfAborted();
    await downloadPart(part, job, passTurn);
  }));
}
