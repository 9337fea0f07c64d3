// Renders "My plan". A control names its handler in data-action, and my-plan.js dispatches it.

import {
  describeProblem,
  formatCredits,
  getCourseRow,
  getGroupName,
  getShortName,
  listChecks,
  listNotes,
  listReasons,
} from "./my-plan-text.js";
import { TERMS_PER_YEAR, findNextTerm, listTerms } from "./student-calendar.js";
import {
  createCourseLink,
  createElement,
  createLink,
  formatMessage,
  formatTerm,
  select,
  selectAll,
  updateChildren,
} from "./student-dom.js";
import { listOpenSteps } from "./student-planner.js";
import { isDone, isPlanned } from "./student-progress.js";

const START_YEAR_COUNT = 2; // how far ahead a student can set their next term
const MAX_OPEN_TAKEN_COUNT = 4; // a longer list of taken courses starts collapsed

export const createText = (className, text) => text && createElement("p", { className }, text);
const createTag = (text) => createElement("span", { className: "tag" }, text);
const createActions = (...buttons) =>
  createElement("p", { className: "row-actions", dataset: { own: "" } }, buttons);

// `data-key` identifies a control across renders, so that it keeps the focus.
function createButton(action, messageName, name, dataset) {
  const text = formatMessage(messageName);
  const properties = {
    type: "button",
    className: "quiet",
    ariaLabel: formatMessage("action-label", { action: text, name }),
    dataset: { ...dataset, action, key: [action, ...Object.values(dataset)].join(" ") },
  };
  return createElement("button", properties, text);
}

// Returns a <details> that is open if its predecessor was. Its content is created when it opens.
function createDetails(key, summary, createContent) {
  const open = selectAll("details[open]").some(({ dataset }) => dataset.key === key);
  const details = createElement(
    "details",
    { open, dataset: { key } },
    createElement("summary", {}, summary),
  );
  details.ontoggle = () => {
    if (details.open && details.children.length === 1)
      details.append(createElement("div", {}, createContent()));
  };
  details.ontoggle();
  return details;
}

export function createStatusMenu({ name, status }, dataset = {}) {
  const options = ["taken", "in-progress"].map(
    (value) => new Option(formatMessage(value), value, false, value === status),
  );
  const ariaLabel = formatMessage("action-label", { action: formatMessage("action-status"), name });
  return createElement("select", { ariaLabel, dataset }, options);
}

const termItems = new Map();
let previousElements = new Map();
let currentElements = new Map();

// Returns the element that the previous render created for equal `inputs`, or else `create()`.
// An edit changes few elements, and a reused one needs no new style or layout. `inputs` must
// identify the element on the page, and include every value that it shows.
function reuseElement(inputs, create) {
  const key = JSON.stringify(inputs);
  const element = previousElements.get(key) ?? create();
  currentElements.set(key, element);
  return element;
}

const reuseText = (term, className, text) =>
  reuseElement(["text", term, className, text], () => createText(className, text));

function getStepItem(step, plan) {
  const texts = {
    credits: formatCredits(step.course),
    reasons: listReasons(step, plan).join(" "),
    problems: step.problems.map((problem) => describeProblem(problem, plan)),
    checks: listChecks(step).join(" "),
  };
  const { course } = step;
  return reuseElement(["step", course.id, course.name, texts], () => createStepItem(course, texts));
}

function createStepItem(course, { credits, reasons, problems, checks }) {
  const { id, name } = course;
  return createElement(
    "li",
    {
      className: problems.length ? "step broken" : "step",
      draggable: true,
      dataset: { course: id },
    },
    createElement(
      "p",
      { className: "step-name" },
      createCourseLink(course),
      " ",
      createElement("small", {}, credits),
    ),
    createText("why", reasons),
    problems.map((problem) => createText("problem", problem)),
    createText("check", checks),
    createActions(
      createButton("openMoveDialog", "action-move", name, { id }),
      createButton("openSwapDialog", "action-swap", name, { id }),
      createButton("markTaken", "taken", name, { id }),
      createButton("removeCourse", "action-remove", name, { id }),
    ),
  );
}

function getSlotItem(slot) {
  const { key, group, credits, term } = slot;
  const inputs = ["slot", key, group.name, group.options.length, credits, term];
  return reuseElement(inputs, () => createSlotItem(slot));
}

function createSlotItem({ key, group, credits, term }) {
  const name = getGroupName(group);
  return createElement(
    "li",
    { className: "step open-slot" },
    createElement(
      "p",
      { className: "step-name" },
      createElement("b", {}, name),
      " ",
      createElement("small", {}, formatCredits({ credits })),
    ),
    createText("why", formatMessage(group.options.length ? "slot-choice" : "slot-open")),
    createActions(
      createButton("openSlotDialog", "action-choose", name, { slot: key, term }),
      createButton("toggleSlot", "action-done", name, { slot: key }),
    ),
  );
}

function getOpenSteps(plan) {
  const steps = listOpenSteps(plan);
  const courses = steps.map(({ course }) => [course.id, course.name, formatCredits(course)]);
  const inputs = ["also-open", plan.context.startTerm, courses];
  return steps.length > 0 && reuseElement(inputs, () => createOpenSteps(steps, plan));
}

function createOpenSteps(steps, plan) {
  const createItem = ({ course }) =>
    createElement(
      "li",
      {},
      createElement(
        "span",
        {},
        course.name,
        " ",
        createElement("small", {}, formatCredits(course)),
      ),
      createButton("moveCourse", "action-next-term", course.name, {
        id: course.id,
        term: plan.context.startTerm,
      }),
    );
  const details = createDetails(
    "also-open",
    formatMessage("also-open", { count: steps.length }),
    () => createElement("ul", { className: "rows" }, steps.map(createItem)),
  );
  details.dataset.own = "";
  return details;
}

function renderTermItem({ term, steps, slots, credits, isOverloaded }, plan) {
  if (!termItems.has(term)) {
    termItems.set(term, [
      createElement("li", { className: "term", dataset: { term } }),
      createElement("ul", { className: "term-steps" }),
    ]);
  }
  const [item, list] = termItems.get(term);
  const isNext = term === plan.context.startTerm;
  const name = isNext ? formatMessage("next-term", { term: formatTerm(term) }) : formatTerm(term);
  item.classList.toggle("next-term", isNext);
  updateChildren(list, [
    ...steps.map((step) => getStepItem(step, plan)),
    ...slots.map(getSlotItem),
  ]);
  const hint = list.children.length ? "next-term-hint" : "next-term-empty";
  updateChildren(item, [
    reuseElement(["heading", term, name, credits], () =>
      createElement("h3", {}, name, " ", createElement("small", {}, formatCredits({ credits }))),
    ),
    isNext && reuseText(term, "why needs-script", formatMessage(hint)),
    isOverloaded && reuseText(term, "check", formatMessage("overloaded")),
    list,
    isNext && getOpenSteps(plan),
  ]);
  return item;
}

function renderSchedule(plan) {
  const { jobs, program } = plan.context;
  const isEmpty = plan.terms.every(({ steps, slots }) => !steps.length && !slots.length);
  const brokenCount = [...plan.steps.values()].filter(({ problems }) => problems.length).length;
  const sentences = [
    program && formatMessage("summary-program", { name: program.name }),
    isEmpty
      ? formatMessage(jobs.length || program ? "summary-finished" : "summary-empty")
      : formatMessage("summary", {
          count: plan.steps.size,
          term: formatTerm(plan.terms.at(-1).term),
        }),
    brokenCount && formatMessage("summary-problems", { count: brokenCount }),
  ];
  select("#schedule-summary").textContent = sentences.filter(Boolean).join(" ");
  updateChildren(
    select("#schedule"),
    (isEmpty ? [] : plan.terms).map((term) => renderTermItem(term, plan)),
  );
  updateChildren(
    select("#schedule-notes"),
    listNotes(plan).map((note, index) =>
      reuseElement(["note", index, note], () => createElement("li", {}, note)),
    ),
  );
  select("[data-action=rearrange]").hidden = !plan.context.state.placements.size;
}

function createQuestion({ key, owner, options }, { context: { courses } }) {
  const createAnswer = (text, dataset) =>
    createElement("button", { type: "button", dataset }, text);
  const answers = options.map((id) =>
    createAnswer(courses.get(id).name, { action: "markTaken", id }),
  );
  return createElement(
    "fieldset",
    { className: "notice" },
    createElement("legend", {}, formatMessage("question", { name: courses.get(owner).name })),
    createElement(
      "p",
      { className: "actions" },
      answers,
      createAnswer(formatMessage("question-none"), { action: "declineChoice", choice: key }),
    ),
  );
}

function createProgressRow({ name, id, key, text, status }, plan) {
  const courseName = id && getCourseRow(id, plan).name;
  const label = name ?? text ?? courseName ?? "";
  return createElement(
    "li",
    {},
    createElement(
      "span",
      {},
      label,
      " ",
      name && id && createElement("small", {}, getShortName(id, plan)),
    ),
    createElement(
      "span",
      { className: "row-end" },
      createTag(formatMessage(status)),
      status === "open" &&
        id &&
        createActions(createButton("addCourse", "action-add", courseName, { id })),
      status === "reported" &&
        createActions(createButton("toggleSlot", "action-reopen", label, { slot: key })),
    ),
  );
}

function createProgressCard({ name, url, caution }, messageName, items, createContent) {
  const counts = {
    done: items.filter(isDone).length,
    planned: items.filter(isPlanned).length,
    total: items.length,
  };
  const segments = ["done", "planned"].map((className) => {
    const segment = createElement("span", { className });
    segment.style.width = `${(100 * counts[className]) / counts.total}%`;
    return segment;
  });
  return createElement(
    "section",
    { className: "card" },
    createElement("h3", {}, createLink(url, name)),
    items.length > 0 && createElement("div", { className: "meter", ariaHidden: "true" }, segments),
    createText(
      "progress-count",
      formatMessage(items.length ? messageName : "progress-none", counts),
    ),
    createText("check", caution),
    items.length > 0 && createDetails(url, formatMessage("progress-details"), createContent),
  );
}

// `groups` holds what `createContent` shows besides `items`.
function getProgressCard(goal, messageName, items, createContent, groups = []) {
  const rows = items.map(({ name, id, key, text, status }) => [name, id, key, text, status]);
  const inputs = [messageName, goal.url, goal.name, goal.caution, rows, groups];
  return reuseElement(inputs, () => createProgressCard(goal, messageName, items, createContent));
}

function renderProgress(plan) {
  const createRows = (items) =>
    createElement(
      "ul",
      { className: "rows" },
      items.map((item) => createProgressRow(item, plan)),
    );
  const cards = plan.subjects.map(({ job, items }) =>
    getProgressCard(job, job.hasCore ? "progress-core" : "progress-skills", items, () =>
      createRows(items),
    ),
  );
  if (plan.context.program) {
    const listItems = (group) => [
      ...group.items.map((item) => (item.key ? { ...item, text: getGroupName(group) } : item)),
      ...group.slots.map(() => ({ text: getGroupName(group), status: "open" })),
    ];
    const createContent = () =>
      plan.requirements.flatMap((group) => [
        group.name && createElement("h4", {}, group.name),
        group.isCountUnknown && createText("why", formatMessage("progress-unknown")),
        createRows(listItems(group)),
      ]);
    cards.unshift(
      getProgressCard(
        plan.context.program,
        "progress-program",
        plan.requirements.flatMap(listItems),
        createContent,
        plan.requirements.map((group) => [group.name, group.isCountUnknown, group.items.length]),
      ),
    );
  }
  renderList("#progress", cards);
  select("#progress").hidden = !cards.length;
}

export function renderList(selector, items) {
  updateChildren(select(`${selector} [data-list]`), items);
  for (const element of selectAll(`${selector} [data-empty]`)) element.hidden = items.length > 0;
  for (const element of selectAll(`${selector} [data-filled]`)) element.hidden = !items.length;
}

// Renders the lists that need only the state. Without `plan`, they show the stored names.
function renderEntries(state, plan) {
  const jobUrls = plan?.context.jobs.map(({ url }) => url);
  function renderRows(selector, listName, createName, createControl = () => undefined) {
    const createRow = (entry) => {
      const removeButton = createButton("removeEntry", "action-remove", entry.name, {
        listName,
        id: entry.id,
      });
      const end = createElement(
        "span",
        { className: "row-end" },
        createControl(entry),
        createActions(removeButton),
      );
      return createElement("li", {}, createElement("span", {}, createName(entry)), end);
    };
    const rows = [...state[listName].values()].map((entry) =>
      reuseElement([listName, entry, jobUrls], () => createRow(entry)),
    );
    renderList(selector, rows);
  }
  const markRetired = (name) => [name, " ", createTag(formatMessage("retired"))];
  renderRows("#saved", "jobs", ({ id, name }) => {
    const job = plan?.context.jobs.find((each) => each.id === id);
    return job ? createLink(job.url, name) : plan ? markRetired(name) : name;
  });
  renderRows(
    "#taken",
    "courses",
    ({ id, name, retired }) => (retired ? markRetired(name) : createLink(`courses/${id}/`, name)),
    (entry) => [
      createStatusMenu(entry, { id: entry.id, key: `status ${entry.id}`, own: "" }),
      entry.status === "in-progress" &&
        createElement("small", { className: "static-status" }, formatMessage(entry.status)),
    ],
  );
  renderRows("#known", "skills", ({ name }) => name);
  renderRows(
    "#ratings",
    "ratings",
    ({ name }) => name,
    ({ stars }) => createTag(formatMessage("stars", { count: stars })),
  );

  const takenList = select("#taken-list");
  if (takenList.hidden !== !state.courses.size || !takenList.dataset.rendered) {
    takenList.open = state.courses.size <= MAX_OPEN_TAKEN_COUNT;
  }
  takenList.dataset.rendered = "true";
  takenList.hidden = !state.courses.size;
  select("summary", takenList).textContent = formatMessage("taken-count", {
    count: state.courses.size,
  });
}

// A catalog without credits counts the load in typical courses.
export const getLoadUnit = ({ hasCredits, typicalSize }) => (hasCredits ? 1 : typicalSize);

function updateValue(selector, value) {
  const control = select(selector);
  if (control.value !== String(value)) control.value = value;
}

function renderSettings({ catalog, load, program, startTerm, state }) {
  if (select("#program")) {
    updateValue("#program", program?.id ?? "");
    select("#program-hint").hidden = !program || state.program !== null;
  }
  const today = new Date();
  const firstTerm = today.getFullYear() * TERMS_PER_YEAR;
  const lastTerm = findNextTerm(today, catalog) + START_YEAR_COUNT * TERMS_PER_YEAR;
  const terms = [...new Set([startTerm, ...listTerms(firstTerm, lastTerm, catalog.seasons)])].sort(
    (a, b) => a - b,
  );
  updateChildren(
    select("#next-term"),
    terms.map((term) => reuseElement(["option", term], () => new Option(formatTerm(term), term))),
  );
  updateValue("#next-term", startTerm);
  updateValue("#load", load / getLoadUnit(catalog));
  for (const label of selectAll("[data-unit]"))
    label.hidden = (label.dataset.unit === "credits") !== catalog.hasCredits;
}

// Calls `render`, and restores the focus. If the focused control is gone, the one that is now at
// its index takes the focus.
function preserveFocus(render) {
  const listControls = () => selectAll("#my-plan .quiet, #my-plan select[data-key]");
  const focused = document.activeElement;
  const index = listControls().indexOf(focused);
  render();
  if (focused === document.activeElement && !focused.closest("[hidden]")) return;
  const controls = listControls();
  const candidates = [
    controls.find(({ dataset }) => dataset.key === focused.dataset.key),
    controls[index],
    controls[index - 1],
    select("#schedule-heading"),
  ];
  candidates.find((each) => each?.checkVisibility())?.focus({ preventScroll: true });
}

// Renders `state`, with its `plan` unless the data failed to load.
export function renderPage(state, plan, isShared) {
  [previousElements, currentElements] = [currentElements, new Map()];
  preserveFocus(() => {
    document.body.classList.toggle("shared-plan", isShared);
    for (const element of selectAll(".hero [data-shared]")) element.hidden = !isShared;
    select("#my-plan").hidden = false;
    renderEntries(state, plan);
    for (const selector of ["#settings", "#schedule-section", "#handover"])
      select(selector).hidden = !plan;
    select("#questions").hidden = !plan?.questions.length;
    select("#progress").hidden = !plan;
    if (!plan) return;
    renderSettings(plan.context);
    renderList(
      "#questions",
      plan.questions.map((question) =>
        reuseElement(["question", question.key, question.owner, question.options], () =>
          createQuestion(question, plan),
        ),
      ),
    );
    renderSchedule(plan);
    renderProgress(plan);
  });
}
