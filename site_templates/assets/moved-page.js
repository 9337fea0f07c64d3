// On the 404 page: redirects the URL of a job or skill that has no file to its current URL.

import { fetchEntry, root } from "./page-shards.js";

const path = location.pathname.slice(root.pathname.length);
const [, directory, slug] = path.match(/^(jobs|skills)\/([a-z0-9-]+)(?:\/|\/index\.html)?$/) ?? [];
const counts = document.querySelector("[data-shards]").dataset;
const shardCount = Number(directory === "jobs" ? counts.shards : counts.skillShards);
if (slug && shardCount) {
  const entry = await fetchEntry(directory, slug, shardCount).catch(() => undefined);
  const target = entry && new URL(entry.url ?? `more/${directory}/#${slug}`, root);
  if (target && target.pathname !== location.pathname) location.replace(target);
}
