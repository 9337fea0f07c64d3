// On a job's page: saving it, marking courses as taken, and what is left of its plan.
//
// Hooks: [data-job], .yours, #ranked > [data-course][data-level], #plan .terms, .first .rows, and
// the links in .demand and .subjects.

import {
  createLevelMenu,
  createLoader,
  createToggle,
  getLinkStatus,
  reorderChildren,
  setStatusTag,
} from "./student-controls.js";
import {
  createCourseLink,
  createElement,
  createLink,
  formatMessage,
  formatTerm,
  select,
  selectAll,
} from "./student-dom.js";
import { isDone } from "./student-progress.js";
import { Transcript, getCourseStatus } from "./student-rules.js";
import { readState } from "./student-state.js";
import { getState, subscribe } from "./student-store.js";

const FIRST_COURSE_COUNT = 3;

const createTakenToggle = (id, name) =>
  createToggle(
    "courses",
    { id, name },
    formatMessage("taken"),
    formatMessage("taken-label", { name }),
  );

// Returns a function that shows other children in `element`, or its own again if given none.
function makeReplacer(element) {
  const originalChildren = [...(element?.children ?? [])];
  return (children) => element?.replaceChildren(...(children ?? originalChildren));
}

// Orders the ranked courses: those ahead of the student first, and among them their level first.
function renderRankedCourses(rows, level, getStatus) {
  const list = select("#ranked");
  const getRank = ({ id, item }) =>
    2 * Boolean(getStatus(id)) + Boolean(level && item.dataset.level !== level);
  for (const { id, item } of rows) {
    const status = getStatus(id);
    item.classList.toggle("settled", Boolean(status));
    setStatusTag(select("a", item), status === "taken" ? "" : status);
  }
  // The list keeps its order while the student marks courses in it, so a mistake is easy to undo.
  if (!list || document.activeElement.matches("#ranked input")) return;
  reorderChildren(
    list,
    rows.toSorted((a, b) => getRank(a) - getRank(b)).map(({ item }) => item),
  );
}

function createStepItem({ course, conditions, problems }) {
  const needsCheck = course.unparsedRule || conditions.length > 0 || problems.length > 0;
  return createElement(
    "li",
    { dataset: { course: course.id } },
    createCourseLink(course),
    needsCheck && createElement("p", { className: "flag" }, formatMessage("check")),
  );
}

function createTermItems(plan) {
  const terms = plan.terms.filter(({ steps, slots }) => steps.length || slots.length);
  return terms.map(({ term, steps, slots }) => {
    const slotItems = slots.map(({ group }) =>
      createElement("li", { className: "slot" }, group.name || formatMessage("electives")),
    );
    const heading = createElement("h3", {}, formatTerm(term));
    return createElement(
      "li",
      {},
      heading,
      createElement("ul", {}, steps.map(createStepItem), slotItems),
    );
  });
}

// The job's own plan for this student: their courses and term, and none of their edits.
async function buildJobPlan(state, data) {
  const { buildPlan } = await import("./student-planner.js");
  const { courses, skills, nextTerm, load, declinedChoices, filledSlots } = state;
  const jobState = {
    ...readState(),
    courses,
    skills,
    nextTerm,
    load,
    declinedChoices,
    filledSlots,
  };
  return buildPlan(jobState, data, new Date());
}

function describePlan(plan) {
  const [{ job, items }] = plan.subjects;
  const counts = { done: items.filter(isDone).length, total: items.length };
  return [
    items.length && formatMessage(job.hasCore ? "progress-core" : "progress-skills", counts),
    plan.questions.length && formatMessage("questions"),
  ];
}

let renderPage = () => {};

function initializePage() {
  const panel = select(".yours");
  if (!panel || panel.children.length) return;
  const job = { id: select("main [data-job]").dataset.job, name: select("h1").textContent.trim() };
  const progress = createElement("p", { role: "status" });
  panel.append(
    createToggle("jobs", job, formatMessage("save")),
    createLink("my-plan/", formatMessage("open-plan")),
    createLevelMenu(),
    progress,
  );
  const rankedRows = selectAll("#ranked > [data-course]").map((item) => {
    const id = item.dataset.course;
    const toggle = createTakenToggle(id, select("a", item).textContent.trim());
    item.append(createElement("p", { className: "done" }, toggle));
    return { id, item };
  });
  const replaceTerms = makeReplacer(select("#plan .terms"));
  const replaceFirstCourses = makeReplacer(select("#plan .terms") && select(".first .rows"));
  const planHeading = createElement("p", { className: "remaining-heading", hidden: true });
  select("#plan .terms")?.before(planHeading);

  async function renderStudentState(state, data) {
    const plan = data?.jobs.length ? await buildJobPlan(state, data) : undefined;
    if (state !== getState() || !panel.isConnected) return;
    const courses = data?.courses ?? new Map();
    const transcript = plan?.context.transcript ?? new Transcript(state.courses.keys(), courses);
    const focused = document.activeElement;
    const focusedTop = focused.getBoundingClientRect().top;

    renderRankedCourses(rankedRows, state.level, (id) => getCourseStatus(id, transcript, courses));
    for (const link of selectAll(".demand a, .subjects a")) {
      setStatusTag(link, getLinkStatus(link, state, transcript, courses));
    }
    const steps = plan?.terms.flatMap((term) => term.steps);
    const firstSteps = plan?.terms
      .find((term) => term.steps.length)
      ?.steps.slice(0, FIRST_COURSE_COUNT);
    const emptyMessage = plan?.questions.length ? "questions" : "finished";
    replaceTerms(plan && createTermItems(plan));
    replaceFirstCourses(
      plan &&
        (firstSteps?.map(createStepItem) ?? [createElement("li", {}, formatMessage(emptyMessage))]),
    );
    planHeading.hidden = !plan;
    planHeading.textContent = formatMessage(steps?.length ? "remaining" : emptyMessage);
    select("main [data-job]").classList.toggle("personalized", Boolean(plan));
    progress.textContent = plan ? describePlan(plan).filter(Boolean).join(" ") : "";
    if (focused.matches("input, select"))
      scrollBy(0, focused.getBoundingClientRect().top - focusedTop);
  }

  const request = { jobIds: [job.id], programId: null, courseIds: rankedRows.map(({ id }) => id) };
  renderPage = createLoader(renderStudentState, request);
  renderPage(getState());
}

subscribe((state) => renderPage(state));
initializePage();
document.addEventListener("syllabridge:job", initializePage);
