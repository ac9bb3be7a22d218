// Having the service worker store the pages, and letting a newer edition take over at a launch.

import { announce, ROOT } from "./edition.js";

const RETRY_MS = 5000;
const [TAKEOVER_TRIES, TAKEOVER_MS] = [6, 500];
const workers = navigator.serviceWorker;

addEventListener("beforeinstallprompt", (/** @type {any} */ offer) => {
  offer.preventDefault();
  announce({ install: offer });
});
addEventListener("appinstalled", () => announce({ install: undefined }));

/** An edition that waits is whole. It takes over by itself once every tab is closed, but a reload closes none. */
export async function takeUpdate() {
  const registration = await workers?.getRegistration(ROOT).catch(() => undefined);
  if (registration?.scope !== ROOT) return;
  if (registration.active) announce({ pagesKept: true });
  if (!registration.waiting) return;
  workers.addEventListener("controllerchange", () => location.reload());
  // The page from before a reload can still count as another tab for a moment, and a request to the old worker
  // keeps it in charge. So nothing is fetched until the takeover has had its chance.
  for (let tries = 0; tries < TAKEOVER_TRIES; tries++) {
    registration.waiting?.postMessage("launched");
    await new Promise((resolve) => setTimeout(resolve, TAKEOVER_MS));
  }
}

export async function keepPages() {
  if (!workers) return announce({ cannotKeep: true });
  const again = () => setTimeout(keepPages, RETRY_MS);
  try {
    const { active, installing, waiting } = await workers.register(`${ROOT}sw.js`);
    if (active) return announce({ pagesKept: true });
    const first = installing ?? waiting;
    if (!first) return again();
    first.onstatechange = () => {
      if (first.state === "activated") announce({ pagesKept: true });
      if (first.state === "redundant") again();
    };
  } catch (error) {
    // A TypeError is the network's. Any other is the browser's refusal.
    if (error instanceof TypeError) again();
    else announce({ cannotKeep: true });
  }
}
