// Laying out a chapter's equations takes longer than all else before a demo answers. So a link to a demo
// gives the page `data-starting`, and blocks far from the window are skipped. This ends that, a few blocks at a time.

import { all } from "./dom.ts";
import { demoPython } from "./python/client.ts";
import { fromDisk } from "./site.ts";

const BLOCKS_A_TURN = 8, FIRST_FRAME_MS = 200;

function next(target: EventTarget, type: string): Promise<unknown> {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}

export async function finishLayout(): Promise<void> {
  const root = document.documentElement;
  if (!root.hasAttribute("data-starting")) return;
  await next(globalThis, "load");
  // Online, Python is waiting for its download. From disk, it needs the processor now.
  if (fromDisk && demoPython.state === "starting") {
    await next(demoPython, "change");
    await new Promise((resolve) => setTimeout(resolve, FIRST_FRAME_MS));
  }
  const blocks = all(document, ".md-content__inner > *");
  while (blocks.length) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    for (const block of blocks.splice(0, BLOCKS_A_TURN)) block.toggleAttribute("data-laid-out");
  }
  root.removeAttribute("data-starting");
}
