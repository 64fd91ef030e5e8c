// Times the page from inside, so that the driver's polling adds nothing.

const PATIENCE_MS = 120_000;

function until(isMet) {
  return new Promise((resolve, reject) => {
    const check = () => {
      if (!isMet()) return;
      changes.disconnect();
      clearTimeout(timer);
      resolve();
    };
    const changes = new MutationObserver(check);
    const timer = setTimeout(() => reject(new Error(`never met: ${isMet}`)), PATIENCE_MS);
    changes.observe(document, { subtree: true, childList: true, attributeFilter: ["data-state", "aria-busy"] });
    check();
  });
}

/** The time once the browser has laid out and painted what is now in the page. */
function painted() {
  return new Promise((resolve) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now(), port1.close());
      port2.postMessage(null);
    })
  );
}

/** For each change, the milliseconds until it is painted: [less the wait for the screen, in all]. */
async function timeEach(changes, make) {
  const times = [];
  for (const change of changes) {
    const start = performance.now();
    await make(change);
    const ready = performance.now();
    let refreshed;
    requestAnimationFrame(() => refreshed = performance.now());
    const end = await painted();
    times.push([ready - start + end - refreshed, end - start]);
  }
  return times;
}

const isLive = (demo) => demo?.dataset.state === "live" && demo.ariaBusy !== "true";

globalThis.probe = {
  /** Moves the linked demo's first slider to its end as soon as it exists. The baseline has no link or slider. */
  watchVisit() {
    const demo = () => location.hash ? document.querySelector(location.hash) : document.documentElement;
    const slider = () => demo()?.querySelector("fieldset:enabled [type=range]");
    const answer = async () => {
      await until(slider);
      const input = slider();
      input.value = input.value === input.max ? input.min : input.max;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      await until(() => demo().querySelector(".painted svg") && !demo().hasAttribute("data-stale"));
      return painted();
    };
    if (self !== top) return;
    return { answered: location.hash && answer(), live: until(() => isLive(demo())).then(() => performance.now()) };
  },

  async followNext(selector = ".md-footer__link--next") {
    const start = performance.now(), old = document.querySelector("bayes-demo");
    document.querySelector(selector).click();
    await until(() => !old.isConnected && isLive(document.querySelector("bayes-demo")));
    return await painted() - start;
  },

  async timeFrames(id, states) {
    await until(() => isLive(document.getElementById(id)));
    const demo = document.getElementById(id);
    return timeEach(states, (values) => (demo.set(values), demo.settled()));
  },

  /** The least that a frame could cost on this page: one number changes, with no Python and no figure. */
  timeOneNumber(id, count) {
    const label = document.getElementById(id).querySelector(".demo-state").firstChild;
    return timeEach(Array(count).keys(), (number) => label.data = number);
  },
};
