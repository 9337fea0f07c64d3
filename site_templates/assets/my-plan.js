// The page "My plan": which plan it shows, and what each control does.

import { chooseCourse, chooseTerm, confirmCourses } from "./my-plan-dialogs.js";
import { describeProblem, getCourseRow, getGroupName } from "./my-plan-text.js";
import { recognizeCourses } from "./my-plan-transcript.js";
import * as transfer from "./my-plan-transfer.js";
import { getLoadUnit, renderList, renderPage } from "./my-plan-view.js";
import { loadCourseNames, loadJobSubjects, loadPlanData } from "./student-data.js";
import {
  createElement,
  createLink,
  formatMessage,
  formatTerm,
  ignoreDoubleClicks,
  select,
} from "./student-dom.js";
import { buildPlan } from "./student-planner.js";
import { listChoices, listCourseIds } from "./student-rules.js";
import {
  MAX_LOAD,
  VersionError,
  freezeSchedule,
  mergeState,
  readState,
  serializeState,
} from "./student-state.js";
import * as store from "./student-store.js";

const NEAREST_JOB_COUNT = 8;

let sharedState; // from the URL fragment; undefined on the student's own plan
let linkError = "";
let plan;
let pendingRender;
let sentRatings; // the rows that are being posted, or were confirmed

const getShownState = () => sharedState ?? store.getState();

function showError(messageName) {
  select("#page-error").textContent = messageName ? formatMessage(messageName) : "";
  select("#page-error").hidden = !messageName;
}

function showStatus(messageName, values, detail = "") {
  select("#status").textContent = `${formatMessage(messageName, values)} ${detail}`.trim();
}

async function renderState(state) {
  const data = await loadPlanData(state).catch(() => undefined);
  if (state !== getShownState()) return;
  if (data && !sharedState) store.saveReconciledState(state);
  plan = data && buildPlan(state, data, new Date());
  showError(
    data ? linkError || (store.storageError && `storage-${store.storageError}`) : "load-error",
  );
  renderPage(state, plan, Boolean(sharedState));
  select("[data-action=undo]").ariaDisabled = String(!store.undoStack.length);
  select("[data-action=redo]").ariaDisabled = String(!store.redoStack.length);
  select("#link").hidden = true;
  if (select("#nearest").open) await renderNearestJobs();
}

const requestRender = () => (pendingRender = renderState(getShownState()));

// Lists the jobs of which the student has covered the largest share of subjects.
async function renderNearestJobs() {
  const skills = plan?.context.transcript.skills.union(store.getState().skills) ?? new Set();
  const jobs = skills.size ? await loadJobSubjects().catch(() => showError("load-error")) : [];
  const items = (jobs ?? [])
    .map(([name, url, subjects]) => ({
      name,
      url,
      total: subjects.length,
      done: subjects.filter((s) => skills.has(s)).length,
    }))
    .filter(({ done }) => done)
    .sort((a, b) => b.done ** 2 / b.total - a.done ** 2 / a.total)
    .slice(0, NEAREST_JOB_COUNT)
    .map((job) =>
      createElement(
        "li",
        {},
        createLink(job.url, job.name),
        createElement("small", {}, formatMessage("nearest", job)),
      ),
    );
  renderList("#nearest", items);
}

function listProblemSentences() {
  return [...(plan?.steps.values() ?? [])].flatMap(({ course: { name }, problems }) =>
    problems.map((problem) =>
      formatMessage("status-problem", { name, text: describeProblem(problem, plan) }),
    ),
  );
}

// Applies `edit`, and announces it with the first rule that it breaks.
async function applyEdit(edit, messageName = "status-updated", values = {}) {
  const knownProblems = listProblemSentences();
  store.updateState(edit);
  await pendingRender;
  showStatus(
    messageName,
    values,
    listProblemSentences().find((each) => !knownProblems.includes(each)),
  );
}

// Applies `edit` to the schedule as it is shown, so that no other course moves.
async function editSchedule(edit, ...status) {
  await pendingRender;
  const freezeAndEdit = (state) => {
    freezeSchedule(state, plan);
    edit(state);
  };
  if (plan) await applyEdit(freezeAndEdit, ...status);
}

function addToSchedule(state, { id, name }, term) {
  state.removed.delete(id);
  state.added.set(id, { id, name });
  if (term) state.placements.set(id, { id, name, term, moved: true });
}

function removeFromSchedule(state, { id, name }) {
  state.added.delete(id);
  state.placements.delete(id);
  state.removed.set(id, { id, name });
}

const getCourse = (id) => getCourseRow(id, plan);

async function askForCourse(heading, suggestedIds = []) {
  const names = await loadCourseNames().catch(() => showError("load-error"));
  return names && chooseCourse(heading, names, suggestedIds, plan);
}

async function confirmMerge(other) {
  if (!confirm(formatMessage("confirm-merge"))) return;
  sharedState = undefined;
  history.replaceState(null, "", location.pathname);
  await applyEdit((state) => mergeState(state, other), "status-merged");
}

// Each action receives the dataset of its control.
const actions = {
  moveCourse({ id, term }) {
    const placement = { id, name: getCourse(id).name, term: Number(term), moved: true };
    const values = { name: placement.name, term: formatTerm(placement.term) };
    return editSchedule((state) => state.placements.set(id, placement), "status-moved", values);
  },
  addCourse: ({ id }) =>
    editSchedule((state) => addToSchedule(state, getCourse(id)), "status-added", getCourse(id)),
  removeCourse: ({ id }) =>
    editSchedule(
      (state) => removeFromSchedule(state, getCourse(id)),
      "status-removed",
      getCourse(id),
    ),
  markTaken({ id }) {
    const entry = { id, name: getCourse(id).name, status: "taken" };
    return applyEdit((state) => state.courses.set(id, entry), "status-taken", entry);
  },
  removeEntry: ({ listName, id }) =>
    applyEdit(
      (state) => state[listName].delete(id),
      "status-removed",
      store.getState()[listName].get(id),
    ),
  declineChoice: ({ choice }) => applyEdit((state) => state.declinedChoices.push(choice)),
  toggleSlot: ({ slot }) =>
    applyEdit((state) => {
      state.filledSlots = [...new Set(state.filledSlots).symmetricDifference(new Set([slot]))];
    }),
  rearrange: () =>
    applyEdit(
      (state) => Object.assign(state, { placements: new Map(), slotTerms: [], frozen: false }),
      "status-rearranged",
    ),

  async openMoveDialog({ id }) {
    const term = await chooseTerm(getCourse(id), plan);
    if (term) await actions.moveCourse({ id, term });
  },
  async openAddDialog() {
    const gapIds = plan.subjects.flatMap(({ items }) =>
      items.flatMap(({ id, status }) => (status === "open" ? id : [])),
    );
    const course = await askForCourse(formatMessage("dialog-add"), [
      ...store.getState().removed.keys(),
      ...gapIds,
    ]);
    if (course) await editSchedule((state) => addToSchedule(state, course), "status-added", course);
  },
  async openSwapDialog({ id }) {
    const { course, term, requirement } = plan.steps.get(id);
    const other = await askForCourse(
      formatMessage("dialog-swap", course),
      listAlternatives(id, requirement),
    );
    const swap = (state) => {
      removeFromSchedule(state, course);
      addToSchedule(state, other, term);
    };
    if (other) await editSchedule(swap, "status-swapped", { name: course.name, other: other.name });
  },
  async openSlotDialog({ slot, term }) {
    const group = plan.requirements.find(({ slots }) => slots.some(({ key }) => key === slot));
    const course = await askForCourse(
      formatMessage("dialog-slot", { name: getGroupName(group) }),
      group.options,
    );
    const fill = (state) => {
      addToSchedule(state, course, Number(term));
      // The group now has one slot fewer, and each of its later slots takes the preceding key.
      const otherTerms = group.slots
        .filter(({ key }) => key !== slot)
        .map(({ key }) => new Map(state.slotTerms).get(key));
      state.slotTerms.push(
        ...otherTerms.map((otherTerm, index) => [group.slots[index].key, otherTerm]),
      );
      // The programs table does not say which courses fill an open slot, so the student does.
      if (!group.options.length && !group.isFree) state.added.get(course.id).slot = group.key;
    };
    if (course) await editSchedule(fill, "status-added", course);
  },

  undo() {
    if (store.undoStack.length) showStatus("status-undone");
    store.undoChange();
  },
  redo() {
    if (store.redoStack.length) showStatus("status-redone");
    store.redoChange();
  },
  async clearPlan() {
    if (confirm(formatMessage("confirm-clear")))
      await applyEdit((state) => Object.assign(state, readState()), "status-cleared");
  },

  printPlan: () => print(),
  exportCsv: () =>
    transfer.downloadFile("my-plan.csv", "text/csv", transfer.formatScheduleCsv(plan)),
  async shareLink() {
    await pendingRender;
    const input = select("#link input");
    input.value = await transfer.encodeLink(plan);
    select("#link").hidden = false;
    input.select();
    try {
      await navigator.clipboard.writeText(input.value);
      showStatus("status-copied");
    } catch {
      showStatus("status-copy");
    }
  },
  async mergeShared() {
    await pendingRender; // it restores the names that a link omits
    if (sharedState) await confirmMerge(sharedState);
  },
  exportBackup: () =>
    transfer.downloadFile("my-plan.json", "application/json", serializeState(store.getState(), 1)),
  chooseBackup: () => select("#backup-file").click(),
  exportRatings: () =>
    transfer.downloadFile("ratings.csv", "text/csv", transfer.formatRatingsCsv(store.getState())),
  async sendRatings({ url }) {
    const rows = transfer.formatRatingsCsv(store.getState());
    if (rows === sentRatings) return;
    sentRatings = rows;
    showStatus("status-sending");
    const isConfirmed = await transfer.postRatings(url, rows);
    if (!isConfirmed) sentRatings = undefined;
    showStatus(isConfirmed ? "status-sent" : "status-unsent");
  },
};

// Returns what can replace the course `id`: for a job, in a requirement, or in another's rule.
function listAlternatives(id, requirement) {
  const goals = plan.context.jobs.flatMap((job) => job.goals);
  const choices = [...plan.steps.values()].flatMap(({ course }) => listChoices(course.rule));
  const optionLists = [
    ...goals.map((goal) => [goal.course, ...goal.alternatives]),
    requirement?.options ?? [],
    ...choices.map(listCourseIds),
  ];
  return optionLists.filter((ids) => ids.includes(id)).flat();
}

document.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-action]");
  if (control) actions[control.dataset.action](control.dataset);
});

select("#transcript").onsubmit = async (event) => {
  event.preventDefault();
  const input = select("#transcript-text");
  const names = await loadCourseNames().catch(() => showError("load-error"));
  const entries = names && (await confirmCourses(recognizeCourses(input.value, names)));
  if (!entries) return;
  input.value = "";
  const addEntries = (state) => entries.forEach((entry) => state.courses.set(entry.id, entry));
  await applyEdit(addEntries, "status-transcript", { count: entries.length });
};

select("#taken-list").onchange = ({ target }) =>
  applyEdit((state) => (state.courses.get(target.dataset.id).status = target.value));

select("#settings").onchange = ({ target: { id, value } }) => {
  const load = Number(value) * getLoadUnit(plan.context.catalog);
  const changes = {
    program: { program: value },
    "next-term": { nextTerm: Number(value) },
    load: { load: load > 0 ? Math.min(load, MAX_LOAD) : null },
  };
  applyEdit((state) => Object.assign(state, changes[id]));
};

select("#backup-file").onchange = async ({ target }) => {
  const [file] = target.files;
  target.value = "";
  const showFailure = (error) =>
    showStatus(error instanceof VersionError ? "status-file-newer" : "status-file-invalid", file);
  if (file) await transfer.readBackup(file).then(confirmMerge, showFailure);
};

select("#nearest").ontoggle = ({ target }) => target.open && renderNearestJobs();

// Dragging is a shortcut for the Move button.
let draggedId;
const schedule = select("#schedule");
schedule.ondragstart = ({ target, dataTransfer }) => {
  draggedId = sharedState ? undefined : target.closest?.("[data-course]")?.dataset.course;
  if (draggedId) dataTransfer.setData("text/plain", getCourse(draggedId).name);
};
schedule.ondragend = () => (draggedId = undefined);
schedule.ondragover = (event) => void (draggedId && event.preventDefault());
schedule.ondrop = (event) => {
  const [id, term] = [draggedId, Number(event.target.closest(".term")?.dataset.term)];
  event.preventDefault();
  draggedId = undefined;
  if (id && term && term !== plan.termsById.get(id)) actions.moveCourse({ id, term });
};

async function readLink() {
  try {
    [sharedState, linkError] = [await transfer.decodeLink(location.hash), ""];
  } catch {
    [sharedState, linkError] = [undefined, "link-error"];
  }
}

ignoreDoubleClicks();
// An in-page link, such as the skip link, must not close a shared plan.
addEventListener("hashchange", async () => {
  if (location.hash && !location.hash.includes("=")) return;
  await readLink();
  requestRender();
});
await readLink();
store.subscribe(requestRender);
