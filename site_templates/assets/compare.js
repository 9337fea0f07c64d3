// Shows the careers that the URL's `career` parameters name side by side, with their shared courses.

import { createElement, formatMessage } from "./dom.js";

const root = new URL("..", import.meta.url);
const getElement = (id) => document.getElementById(id);
const form = getElement("choices"), selects = [...form.elements.career];
const comparison = getElement("comparison"), messages = comparison.dataset;
const options = getElement("options").content;
const namesBySlug = new Map([...options.children].map((option) => [option.value, option.textContent]));
const nameList = new Intl.ListFormat(document.documentElement.lang);
let latestRequestId = 0;

const createLink = (text, url) => (url ? createElement("a", { href: new URL(url, root) }, text) : text);
const createTag = (text, className) => createElement("span", { className: `tag ${className}` }, text);

// Rejects if the request fails, or if a rebuild has removed the career.
async function fetchColumn(slug) {
  const shard = await (await fetch(new URL(`compare/${slug[0]}.json`, root))).json();
  const { content } = createElement("template", { innerHTML: shard[slug].html });
  return { ...shard[slug], slug, content };
}

function renderSubjects(column, columns) {
  const isShared = ([name]) => columns.some((other) => other !== column && other.subjects.some(([otherName]) => otherName === name));
  const subjects = column.subjects.toSorted((a, b) => isShared(b) - isShared(a));
  return createElement("ul", {}, ...subjects.map((subject) => {
    const [name, url, isTaught] = subject;
    return createElement("li", {}, createLink(name, url), " ", isShared(subject) && createTag(messages.shared, ""), !isTaught && createTag(messages.untaught, "warn"));
  }));
}

function renderTable(columns) {
  for (const heading of comparison.querySelectorAll("[scope=rowgroup]")) heading.colSpan = columns.length;
  for (const row of comparison.querySelectorAll("tr[data-row]")) {
    const name = row.dataset.row;
    row.replaceChildren(...columns.map((column) => {
      const source = name === "subjects" ? renderSubjects(column, columns) : column.content.querySelector(`[data-row=${name}]`);
      const content = source?.textContent.trim() ? source : createElement("small", {}, messages.unknown);
      return name === "name" ? createElement("th", { scope: "col" }, content) : createElement("td", {}, content);
    }));
  }
}

// Lists the courses in most plans first, and among those the earliest in a plan.
function renderSharedCourses(columns) {
  const steps = columns.flatMap(({ slug, courses }) => courses.map(([label, url], position) => ({ slug, label, url, position })));
  const groups = [...Map.groupBy(steps.toSorted((a, b) => a.position - b.position), ({ url }) => url).values()]
    .filter((group) => group.length > 1).sort((a, b) => b.length - a.length);
  const section = getElement("shared");
  section.hidden = columns.length < 2;
  for (const note of section.querySelectorAll("[data-when]")) note.hidden = (note.dataset.when === "some") !== groups.length > 0;
  section.querySelector("ul").replaceChildren(...groups.map((group) => {
    const names = columns.filter(({ slug }) => group.some((step) => step.slug === slug)).map(({ slug }) => namesBySlug.get(slug));
    const caption = columns.length > 2 && createElement("small", {}, formatMessage(messages.careers, { names: nameList.format(names) }));
    return createElement("li", {}, createLink(group[0].label, group[0].url), " ", caption);
  }));
}

function renderSuggestions(columns) {
  const slugs = columns.length === 1 ? columns[0].related.filter((slug) => namesBySlug.has(slug)) : [];
  getElement("suggestions").hidden = !slugs.length;
  getElement("suggestions").querySelector("ul").replaceChildren(...slugs.map((slug) =>
    createElement("li", {}, createLink(namesBySlug.get(slug), `compare/?career=${columns[0].slug}&career=${slug}`))));
}

async function showComparison() {
  const requestId = ++latestRequestId, slugs = [...new Set(selects.map(({ value }) => value).filter(Boolean))];
  const parameters = new URLSearchParams(slugs.map((slug) => ["career", slug]));
  history.replaceState(history.state, "", slugs.length ? `?${parameters}` : location.pathname);
  const columns = await Promise.all(slugs.map(fetchColumn)).catch(() => null);
  if (requestId !== latestRequestId) return;
  getElement("compare-failed").hidden = Boolean(columns);
  comparison.hidden = !columns?.length;
  renderSuggestions(columns ?? []);
  if (comparison.hidden) return;
  renderTable(columns);
  renderSharedCourses(columns);
}

const initialSlugs = new URLSearchParams(location.search).getAll("career").filter((slug) => namesBySlug.has(slug));
selects.forEach((select, index) => {
  select.append(options.cloneNode(true));
  select.value = initialSlugs[index] ?? "";
});
form.addEventListener("change", showComparison);
showComparison();
