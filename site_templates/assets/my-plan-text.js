// Turns a plan's problems, reasons and notes into sentences, for the page and for its CSV.

import { formatList, formatMessage } from "./student-dom.js";
import { getCourseId, isChoice, isClause } from "./student-rules.js";

export const getCourseRow = (id, { context }) =>
  context.courses.get(id) ?? context.subjectCourses.get(id);

export function getShortName(id, plan) {
  const { codes, title } = getCourseRow(id, plan);
  return codes[0] ?? title;
}

const listShortNames = (ids, plan) => ids.map((id) => getShortName(id, plan));
export const getGroupName = ({ name }) => name || formatMessage("electives");

export function formatCredits({ credits, clockHours }) {
  if (clockHours) return formatMessage("clock-hours", { count: clockHours });
  return credits ? formatMessage("credits", { count: credits }) : "";
}

function describeRule(rule, plan, isNested = false) {
  if (!isClause(rule)) {
    const name = getShortName(getCourseId(rule), plan);
    return formatMessage(rule.concurrent ? "rule-concurrent" : "rule-earlier", { name });
  }
  const names = rule.parts.map((part) => describeRule(part, plan, true));
  let text = formatList(names, isChoice(rule) ? "or" : "and");
  if (isChoice(rule) && rule.count > 1)
    text = formatMessage("rule-count", { count: rule.count, names });
  return isNested ? `(${text})` : text;
}

export function describeProblem({ kind, rule, conflicts, seasons }, plan) {
  return formatMessage(`problem-${kind}`, {
    rule: rule && describeRule(rule, plan),
    names: conflicts
      ? listShortNames(conflicts, plan)
      : seasons?.map((season) => formatMessage(season)),
  });
}

// Returns the sentences on what `step` serves.
export function listReasons({ course, jobs, requirement, unlocks, together }, plan) {
  const isRequired = requirement?.required.includes(course.id);
  return [
    isRequired && formatMessage("serves-required"),
    requirement &&
      !isRequired &&
      formatMessage("serves-group", { name: getGroupName(requirement) }),
    jobs.length && formatMessage("serves-jobs", { names: jobs.map(({ name }) => name) }),
    unlocks.length && formatMessage("serves-courses", { names: listShortNames(unlocks, plan) }),
    together.length && formatMessage("together", { names: listShortNames(together, plan) }),
    plan.context.state.added.has(course.id) && formatMessage("serves-student"),
  ].filter(Boolean);
}

// Returns the sentences on what the schedule cannot check about `step`.
export function listChecks({ course, conditions }) {
  return [
    course.unparsedRule && formatMessage("unparsed", { text: course.unparsedRule }),
    conditions.length &&
      formatMessage("conditions", { text: conditions.join("; ").replace(/\.$/, "") }),
    course.closed && formatMessage("closed"),
  ].filter(Boolean);
}

// Returns the sentences on what the schedule assumes and what it leaves out.
export function listNotes(plan) {
  const { courses, program, state } = plan.context;
  const getName = (id) => courses.get(id).name;
  const omitted = Object.groupBy(plan.omitted, ({ reason }) => reason);
  const items = plan.requirements.flatMap((group) => group.items);
  const namesByMessage = {
    "note-question": omitted.question?.map(({ id }) => getName(id)),
    "note-unreachable": omitted.unreachable?.map(({ id }) => getName(id)),
    "note-retired": plan.retired.map(({ name }) => name),
    "note-missing": items.flatMap(({ text }) => text ?? []),
    "note-waived": plan.waived.map(getName),
  };
  return [
    state.program && !program && formatMessage("note-program"),
    ...(omitted.excluded ?? []).map(({ id, conflicts }) =>
      formatMessage("note-excluded", { name: getName(id), names: listShortNames(conflicts, plan) }),
    ),
    ...Object.entries(namesByMessage).map(
      ([name, names]) => names?.length && formatMessage(name, { names }),
    ),
  ].filter(Boolean);
}
