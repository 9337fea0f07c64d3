// A search form's results: under the box on most pages, and in the page on search/ and the 404.

import { createElement, formatMessage } from "./dom.js";
import { findResults, openIndex } from "./search-find.js";

const root = new URL("..", import.meta.url);

// `messages` has the form's sentences by name.
function renderResult(messages, { kind, url, code, name, note, alias }) {
  const title = createElement("span", {}, code && createElement("b", {}, code), code && " ", name);
  if (typeof note === "number") note = formatMessage(note === 1 ? messages.posting : messages.postings, { count: note.toLocaleString() });
  if (kind === "department" && note) note = formatMessage(messages.subject, { subject: note });
  const caption = alias ? formatMessage(messages.alias, { alias }) : note;
  const link = createElement("a", { href: new URL(url, root) },
    title, " ", createElement("span", { className: `tag ${kind}` }, messages[kind]), caption && " ", caption && createElement("small", {}, caption));
  return createElement("li", {}, link);
}

function formatStatus(messages, text, { results, hasMore, correction, isPartial }) {
  const count = results.length;
  const name = !count ? "none" : correction ? "corrected" : isPartial ? "partial" : hasMore ? "best" : count === 1 ? "one" : "all";
  return formatMessage(messages[name], { count, text: (count && correction) || text });
}

// Returns a query for the 404 page: the last path segment, without a slug's trailing digest.
function getQueryFromPath() {
  const parts = location.pathname.slice(root.pathname.length).replace(/(index)?\.html$/, "").split("/");
  const last = parts.filter(Boolean).at(-1) ?? "";
  return new URLSearchParams(`q=${last}`).get("q").replace(/-plus-plus\b/g, "++").replace(/-sharp\b/g, "#")
    .replace(/(\+\+|#)-[a-z2-7]{4}$/, "$1").replace(/[-_]+/g, " ");
}

export function attachSearch(form, errorNotice) {
  const panel = form.querySelector(".found"), list = panel.querySelector("ul") ?? createElement("ul");
  const { content, dataset: messages } = form.querySelector("template");
  const status = createElement("p", { role: "status" }), moreButton = content.querySelector("button");
  const kindFilter = createElement("fieldset", { ariaLabel: messages.filter }, ...[...content.querySelectorAll("data")].map(({ value, textContent }) =>
    createElement("label", {}, createElement("input", { type: "radio", name: "kind", value, checked: !value }), textContent)));
  panel.replaceChildren(kindFilter, status, errorNotice, list, moreButton);
  const { q: input, kind: kindInputs } = form.elements;
  const mode = form.dataset.search, pageSize = mode === "page" ? 10 : 7;
  let limit = pageSize, latestRequestId = 0;

  async function showResults() {
    const requestId = ++latestRequestId, text = input.value.trim(), kind = kindInputs.value;
    list.ariaBusy = true;
    const response = await findResults(text, { kind, limit }).catch(() => null);
    if (requestId !== latestRequestId) return;
    list.replaceChildren(...(response?.results ?? []).map(({ doc }) => renderResult(messages, doc)));
    status.textContent = response && text ? formatStatus(messages, text, response) : "";
    errorNotice.hidden = Boolean(response);
    moreButton.hidden = !response?.hasMore;
    panel.hidden = !mode && !text;
    list.ariaBusy = false;
  }

  function handleInput() {
    limit = pageSize;
    showResults();
    if (mode !== "page") return;
    const state = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    history.replaceState(history.state, "", state.size ? `?${state}` : location.pathname);
  }

  function closePanel() {
    if (mode) return;
    latestRequestId++;
    panel.hidden = true;
    list.ariaBusy = false;
  }

  form.addEventListener("input", handleInput);
  form.addEventListener("submit", async (event) => {
    if (!mode) return; // the form navigates to the search page
    event.preventDefault();
    if (event.submitter !== moreButton) return showResults();
    const previousCount = list.children.length;
    limit += 3 * pageSize;
    await showResults();
    list.children[previousCount]?.firstChild.focus();
  });
  form.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const focusTargets = [input, ...(panel.hidden ? [] : list.querySelectorAll("a"))];
    const focusIndex = focusTargets.indexOf(event.target), direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (direction && focusIndex >= 0) {
      event.preventDefault();
      if (panel.hidden) showResults();
      else focusTargets.at((focusIndex + direction) % focusTargets.length).focus();
    } else if (event.key === "Escape" && !panel.hidden) {
      if (!mode) event.preventDefault(); // the default action clears the input
      input.focus();
      closePanel();
    } else if (focusIndex > 0 && /^(.|Backspace)$/u.test(event.key) && !event.ctrlKey && !event.metaKey) {
      input.focus();
    }
  });
  for (const type of ["focusin", "pointerdown"]) {
    document.addEventListener(type, ({ target }) => {
      // Safari focuses an ancestor of a clicked link, and the panel must stay open for the click.
      if (!form.contains(target) && !(type === "focusin" && target.contains(form))) closePanel();
    });
  }
  input.addEventListener("click", showResults);
  addEventListener("hashchange", closePanel); // a rare job opens in the same page

  const parameters = new URLSearchParams(location.search);
  if (mode === "lost") input.value ||= getQueryFromPath();
  if (mode === "page") {
    input.value ||= parameters.get("q") ?? "";
    kindInputs.value = parameters.get("kind") ?? kindInputs.value;
  }
  openIndex().catch(() => {}); // a failure is reported by the first search
  showResults();
}
