// Filters on a job's courses, by department and level. Without this script, all are shown.

import { updateState } from "./page-state.js";

const LEVELS = ["Beginner", "Intermediate", "Advanced"];
const INITIAL_COURSE_COUNT = 10;

const getDepartments = (course) => course.dataset.departments.split("|").filter(Boolean);

function createElement(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function createSelect(name, labelText, defaultLabel, options) {
  const select = createElement("select", { id: `filter-${name}` }, new Option(defaultLabel, ""));
  select.append(...options);
  const label = createElement("label", { htmlFor: select.id }, labelText);
  return [select, createElement("div", { hidden: options.length < 2 }, label, select)];
}

function addFilters() {
  const list = document.getElementById("ranked");
  if (!list || document.querySelector(".filters")) return;
  const getCourses = () => [...list.children];
  const departments = [...new Set(getCourses().flatMap(getDepartments))].sort();
  const levels = LEVELS.filter((name) => getCourses().some((course) => course.dataset.level === name));
  const messages = list.dataset;
  const departmentOptions = departments.map((name) => new Option(name));
  const levelOptions = levels.map((name) => new Option(messages[name.toLowerCase()], name));
  const [department, departmentField] = createSelect("department", messages.departmentLabel, messages.allDepartments, departmentOptions);
  const [level, levelField] = createSelect("level", messages.levelLabel, messages.allLevels, levelOptions);
  const status = createElement("p", { role: "status", className: "why" });
  const moreButton = createElement("button", { type: "button", className: "more" });
  const saved = history.state?.filters ?? {};
  let isExpanded = Boolean(saved.isExpanded);
  department.value = departments.includes(saved.department) ? saved.department : "";
  level.value = levels.includes(saved.level) ? saved.level : "";
  const saveFilters = () => updateState({ filters: { department: department.value, level: level.value, isExpanded } });

  function applyFilters() {
    const matching = getCourses().filter(
      (course) =>
        (!department.value || getDepartments(course).includes(department.value)) &&
        (!level.value || course.dataset.level === level.value),
    );
    const visible = isExpanded ? matching : matching.slice(0, INITIAL_COURSE_COUNT);
    for (const course of getCourses()) course.hidden = !visible.includes(course);
    moreButton.hidden = visible.length === matching.length;
    moreButton.textContent = messages.more.replaceAll("{count}", matching.length - visible.length);
    status.textContent = matching.length ? messages.showing.replaceAll("{count}", visible.length) : messages.none;
    return visible;
  }

  const filters = createElement("div", { className: "filters needs-script", onchange: applyFilters });
  filters.addEventListener("change", saveFilters);
  filters.append(departmentField, levelField, status);
  moreButton.onclick = () => {
    isExpanded = true;
    saveFilters();
    applyFilters()[INITIAL_COURSE_COUNT].querySelector("a").focus();
  };
  list.before(filters);
  list.after(moreButton);
  new MutationObserver(applyFilters).observe(list, { childList: true }); // student-job.js reorders the list
  applyFilters();
}

addFilters();
document.addEventListener("syllabridge:job", addFilters);
