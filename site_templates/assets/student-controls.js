// The controls that job, course and skill pages share. They stay in step with the stored state.

import {
  createElement,
  formatMessage,
  ignoreDoubleClicks,
  select,
  selectAll,
} from "./student-dom.js";
import { getCourseStatus } from "./student-rules.js";
import { LEVELS } from "./student-state.js";
import {
  getState,
  saveReconciledState,
  storageError,
  subscribe,
  updateState,
} from "./student-store.js";

// Returns a checkbox that puts `entry` in the list `listName` of the state.
export function createToggle(listName, entry, text, ariaLabel = null) {
  const checkbox = createElement("input", {
    type: "checkbox",
    ariaLabel,
    checked: getState()[listName].has(entry.id),
    dataset: { listName, id: entry.id },
  });
  checkbox.onchange = () =>
    updateState((state) => {
      if (!checkbox.checked) {
        state[listName].delete(entry.id);
        if (listName === "added") state.placements.delete(entry.id);
        return;
      }
      state[listName].set(entry.id, listName === "courses" ? { ...entry, status: "taken" } : entry);
      if (listName === "added") state.removed.delete(entry.id);
    });
  return createElement("label", { className: "toggle needs-script" }, checkbox, text);
}

export function createLevelMenu() {
  const options = LEVELS.map((level) => new Option(formatMessage(level), level));
  const menu = createElement(
    "select",
    { id: "your-level" },
    new Option(formatMessage("level-any"), ""),
    options,
  );
  menu.value = getState().level;
  menu.onchange = () => updateState((state) => (state.level = menu.value));
  const label = createElement("label", { htmlFor: menu.id }, formatMessage("level"));
  return createElement("span", {}, label, " ", menu);
}

const errorNotice = createElement("p", { className: "notice needs-script", role: "alert" });

function showError(messageName) {
  errorNotice.textContent = formatMessage(messageName);
  select(".yours").after(errorNotice);
}

// Returns a listener that calls `render(state, data)` with the result of `loadPlanData(state,
// request)`. `data` is undefined for a student without courses or skills, who fetches nothing.
export function createLoader(render, request) {
  return async (state) => {
    if (!state.courses.size && !state.skills.size) return render(state);
    let data;
    try {
      const { loadPlanData } = await import("./student-data.js");
      data = await loadPlanData(state, request);
    } catch {
      return showError("load-error");
    }
    if (state !== getState()) return;
    saveReconciledState(state);
    return render(state, data);
  };
}

// Reorders the children of `list`. The focused child stays attached, so that it keeps the focus.
export function reorderChildren(list, items) {
  if (items.every((item, index) => item === list.children[index])) return;
  const index = items.findIndex((item) => item.contains(document.activeElement));
  if (index < 0) return list.append(...items);
  items[index].before(...items.slice(0, index));
  items[index].after(...items.slice(index + 1));
}

// Returns the slug in a link to a page under `directory`, such as "courses"; else undefined.
export function getLinkedId(link, directory) {
  const [parent, id] = link.pathname.split("/").slice(-3);
  return parent === directory ? id : undefined;
}

// Returns the name of the message for the course or skill at `link`, or "" if it is still ahead.
export function getLinkStatus(link, state, transcript, courses) {
  const [courseId, skillId] = [getLinkedId(link, "courses"), getLinkedId(link, "skills")];
  if (courseId) return getCourseStatus(courseId, transcript, courses);
  return state.skills.has(skillId) || transcript.supersededSkills.has(skillId) ? "known" : "";
}

// Shows the message `status` in a tag after `link`, or removes the tag if `status` is empty.
export function setStatusTag(link, status) {
  if (link.nextElementSibling?.matches(".status-tag")) link.nextElementSibling.remove();
  if (status)
    link.after(createElement("span", { className: "tag status-tag" }, formatMessage(status)));
}

ignoreDoubleClicks();
subscribe((state) => {
  for (const checkbox of selectAll(".toggle [data-id]")) {
    checkbox.checked = state[checkbox.dataset.listName].has(checkbox.dataset.id);
  }
  const menu = select("#your-level");
  if (menu) menu.value = state.level;
  if (storageError && select(".yours")) showError(`storage-${storageError}`);
});
