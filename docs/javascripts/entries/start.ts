// Runs while a page with demos is still being parsed and laid out, so that the link is not idle meanwhile.

import { leading, loadAhead } from "../demo/frames.ts";
import { demoPython } from "../python/client.ts";
import { fromDisk } from "../site.ts";

const files = new Map<string, string>(JSON.parse(document.currentScript!.dataset.frames!));
const file = files.get(leading([...files.keys()]))!;

const warmUp = () => demoPython.warmUp();
// Online, Python's download would slow the first frames, which are needed sooner.
loadAhead(file).then(warmUp, warmUp);
if (fromDisk) warmUp();
