// Builds elements and sentences for the student's pages. All wording comes from the page.

import { createElement } from "./dom.js";
import { getSeason, getYear } from "./student-calendar.js";
import { siteRoot } from "./student-store.js";

export { createElement };

export const select = (selector, parent = document) => parent.querySelector(selector);
export const selectAll = (selector, parent = document) => [...parent.querySelectorAll(selector)];

// Makes `children` the children of `parent`, without detaching those that are already in order.
export function updateChildren(parent, children) {
  const elements = children.filter(Boolean);
  for (const child of [...parent.children]) if (!elements.includes(child)) child.remove();
  elements.forEach((element, index) => {
    if (parent.children[index] !== element)
      parent.insertBefore(element, parent.children[index] ?? null);
  });
}

export const createLink = (url, ...children) =>
  createElement("a", { href: new URL(url, siteRoot) }, ...children);

export const createCourseLink = ({ id, codes, title }) =>
  createLink(
    `courses/${id}/`,
    codes.length > 0 && createElement("b", {}, codes[0]),
    codes.length > 0 && " ",
    title,
  );

const messages = new Map();
const { lang } = document.documentElement;
const numberFormat = new Intl.NumberFormat(lang, { maximumFractionDigits: 2 });
const listFormats = {
  and: new Intl.ListFormat(lang),
  or: new Intl.ListFormat(lang, { type: "disjunction" }),
};

export const formatList = (names, conjunction = "and") => listFormats[conjunction].format(names);

// Returns the message `name` of the page's #student-messages, with `values` in its placeholders.
export function formatMessage(name, values = {}) {
  if (!messages.size) {
    for (const node of select("#student-messages").content.children) {
      messages.set(node.dataset.name, node.textContent);
    }
  }
  const message = (values.count === 1 && messages.get(`${name}-one`)) || messages.get(name);
  return message.replace(/\{(\w+)\}/g, (_, key) => {
    const value = values[key];
    if (Array.isArray(value)) return formatList(value);
    return typeof value === "number" ? numberFormat.format(value) : value;
  });
}

export const formatTerm = (term) =>
  formatMessage("term", { season: formatMessage(getSeason(term)), year: String(getYear(term)) });

// Cancels the second click of a double click on a control, which would toggle it back, or hit
// whatever the first click moved under the pointer. A [data-repeatable] control takes each click.
export function ignoreDoubleClicks() {
  let firstControl;
  const handleClick = (event) => {
    const control = event.target.closest("button, .toggle, [type=checkbox]");
    if (event.detail < 2) {
      firstControl = control;
    } else if (
      firstControl &&
      !(control === firstControl && control.matches("[data-repeatable]"))
    ) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  document.addEventListener("click", handleClick, { capture: true });
}
