// Displays a rare job or skill, whose HTML the build rendered into a shard instead of a page.

import { fetchEntry, root } from "./page-shards.js";

const main = document.querySelector("main");
const placeholderNodes = [...main.childNodes];
const viewer = document.getElementById("viewer");
const title = document.title;

function showMessage(state) {
  main.replaceChildren(...placeholderNodes);
  document.title = title;
  for (const message of viewer.querySelectorAll("[data-state]")) {
    message.hidden = message.dataset.state !== state;
  }
}

async function showJob() {
  const slug = location.hash.slice(1);
  let job;
  try {
    job = await fetchEntry(viewer.dataset.directory ?? "jobs", slug, Number(viewer.dataset.shards));
  } catch {
    return showMessage("failed");
  }
  if (slug !== location.hash.slice(1)) return; // the fragment changed during the request
  if (!job) return showMessage("missing");
  if (job.url) return location.replace(new URL(job.url, root));
  main.innerHTML = job.html;
  document.title = job.name + title.slice(title.indexOf(" · "));
  document.dispatchEvent(new Event("syllabridge:job"));
}

addEventListener("hashchange", async () => {
  await showJob();
  main.focus({ preventScroll: true });
  if (!history.state?.scrollTop) scrollTo(0, 0);
});

// The URL fragment identifies the job, so an in-page link must not change it.
document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#"]');
  const target = link && document.getElementById(link.hash.slice(1));
  if (!target) return;
  event.preventDefault();
  target.closest("details")?.toggleAttribute("open", true);
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
});

showJob();
