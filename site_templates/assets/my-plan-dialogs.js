// The dialogs of "My plan": choosing a term or a course, and confirming a pasted transcript.

import { describeProblem } from "./my-plan-text.js";
import { searchCourses } from "./my-plan-transcript.js";
import { createStatusMenu, createText } from "./my-plan-view.js";
import { TERMS_PER_YEAR, listTerms } from "./student-calendar.js";
import { createElement, formatMessage, formatTerm, select } from "./student-dom.js";
import { listProblems } from "./student-planner.js";

const MAX_RESULT_COUNT = 30;
const MAX_UNKNOWN_COUNT = 30;

// Shows the elements that `createContent(choose)` returns. It resolves to the value passed to
// `choose`, or to undefined if the student cancels.
function showDialog(heading, createContent) {
  const dialog = select("#dialog");
  const { promise, resolve } = Promise.withResolvers();
  const choose = (value) => {
    dialog.close();
    resolve(value);
  };
  select("#dialog-heading").textContent = heading;
  select("#dialog-content").replaceChildren(...createContent(choose).filter(Boolean));
  dialog.onclose = () => dialog.open || resolve();
  dialog.showModal();
  return promise;
}

const createOption = (onclick, ...content) =>
  createElement("li", {}, createElement("button", { type: "button", onclick }, ...content));

// Each term shows the rules that the course would break there.
export function chooseTerm(course, plan) {
  const { catalog, startTerm } = plan.context;
  const terms = listTerms(startTerm, plan.terms.at(-1).term + TERMS_PER_YEAR, catalog.seasons);
  return showDialog(formatMessage("dialog-move", course), (choose) => {
    const options = terms
      .filter((term) => term !== plan.termsById.get(course.id))
      .map((term) => {
        const problems = listProblems(course.id, term, plan).map((each) =>
          describeProblem(each, plan),
        );
        return createOption(
          () => choose(term),
          formatTerm(term),
          " ",
          createElement("small", {}, problems.join(" ")),
        );
      });
    return [createElement("ul", { className: "options" }, options)];
  });
}

// Offers the courses `suggestedIds` until the student searches. `names` is from `loadCourseNames`.
export function chooseCourse(heading, names, suggestedIds, plan) {
  const isUnused = ({ id }) => !plan.steps.has(id) && !plan.context.transcript.taken.has(id);
  const suggestions = [...new Set(suggestedIds)].flatMap(
    (id) => names.all.find((each) => each.id === id) ?? [],
  );
  return showDialog(heading, (choose) => {
    const list = createElement("ul", { className: "options" });
    const status = createElement("p", { className: "why", role: "status" });
    const input = createElement("input", {
      type: "search",
      id: "course-query",
      autocomplete: "off",
    });
    input.oninput = () => {
      const query = input.value.trim();
      const courses = query
        ? searchCourses(query, names).filter(isUnused).slice(0, MAX_RESULT_COUNT)
        : suggestions.filter(isUnused);
      list.replaceChildren(
        ...courses.map((course) => createOption(() => choose(course), course.name)),
      );
      status.textContent = query ? formatMessage("dialog-results", { count: courses.length }) : "";
    };
    input.oninput();
    return [
      createElement("label", { htmlFor: input.id }, formatMessage("dialog-search")),
      input,
      status,
      list,
    ];
  });
}

// Resolves to the entries that the student confirms, from the result of `recognizeCourses`.
export function confirmCourses({ courses, unknown }) {
  return showDialog(formatMessage("dialog-transcript"), (choose) => {
    const rows = courses.map(({ id, name, status }) => {
      const checkbox = createElement("input", { type: "checkbox", checked: status !== "failed" });
      const menu = createStatusMenu({ name, status });
      const label = createElement("label", { className: "toggle" }, checkbox, name);
      const warning = status === "failed" && createText("why", formatMessage("transcript-failed"));
      const getEntry = () => (checkbox.checked ? { id, name, status: menu.value } : []);
      return { item: createElement("li", {}, label, menu, warning), getEntry };
    });
    const onclick = () => choose(rows.flatMap(({ getEntry }) => getEntry()));
    const names = unknown.slice(0, MAX_UNKNOWN_COUNT);
    return [
      !rows.length && createText("", formatMessage("transcript-empty")),
      createElement(
        "ul",
        { className: "rows" },
        rows.map(({ item }) => item),
      ),
      names.length && createText("check", formatMessage("transcript-unknown", { names })),
      rows.length &&
        createElement(
          "button",
          { type: "button", className: "primary", onclick },
          formatMessage("transcript-confirm"),
        ),
    ];
  });
}
