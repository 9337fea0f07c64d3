// Builds one student's plan: a checked schedule, its reasons, and progress. Pure.

import { findNextTerm, isOffered } from "./student-calendar.js";
import { allocateRequirements, measureSubjects } from "./student-progress.js";
import { findCorequisiteGroup } from "./student-routes.js";
import {
  Transcript,
  findReachable,
  findSupport,
  findUnmetRule,
  listConflicts,
  listCourseIds,
} from "./student-rules.js";
import {
  EPSILON,
  findMapTerm,
  makeAvailability,
  makeStandingLookup,
  scheduleCourses,
  sumField,
} from "./student-scheduler.js";
import { selectCourses } from "./student-selection.js";

// Returns the plan of the student `state` on the date `today`. `data` is from `loadPlanData`.
export function buildPlan(state, data, today) {
  const { catalog, courses, jobs, program } = data;
  const context = {
    ...data,
    state,
    transcript: new Transcript(state.courses.keys(), courses, state.declinedChoices),
    startTerm: state.nextTerm ?? findNextTerm(today, catalog),
    load: state.load ?? program?.termLoad ?? catalog.termLoad,
  };
  const { ids, omitted, questions } = selectCourses(context);
  // Sorting makes the allocation independent of the order in which courses were selected.
  const sortedIds = new Set([...ids].sort());
  const requirements = allocateRequirements(context, sortedIds);
  const { terms, slots } = scheduleCourses(context, ids, requirements);
  const plan = { context, termsById: terms, omitted, questions, requirements };
  plan.getStandingTerm = makeStandingLookup(context, ids);
  plan.steps = new Map([...sortedIds].map((id) => [id, buildStep(id, plan)]));
  addReasons(plan);
  plan.terms = groupByTerm([...plan.steps.values()], slots, context);
  plan.subjects = jobs.map((job) => ({ job, items: measureSubjects(job, context, sortedIds) }));
  const supportIds = [...plan.steps.values()].flatMap(({ needs }) => needs);
  plan.waived = [...new Set(supportIds)].filter((id) => !ids.has(id) && courses.get(id).placement);
  plan.retired = [...state.placements.values()].filter(({ id }) => !courses.has(id));
  return plan;
}

// Returns the rules that the course `id` breaks in `term`, with every other course where it is.
export function listProblems(id, term, { context, termsById, getStandingTerm }) {
  const { courses, program, transcript } = context;
  const course = courses.get(id);
  const unmetRule = findUnmetRule(
    course.rule,
    transcript,
    makeAvailability(term, termsById, courses),
  );
  const conflicts = listConflicts(course, transcript.completed, termsById);
  const minTerm = Math.min(
    getStandingTerm(course),
    findMapTerm(program?.terms[id], context) ?? Infinity,
  );
  return [
    unmetRule && { kind: "rule", rule: unmetRule },
    conflicts.length && { kind: "exclusion", conflicts },
    !isOffered(course, term) && { kind: "offering", seasons: course.seasons },
    term < minTerm && { kind: "standing" },
  ].filter(Boolean);
}

function buildStep(id, plan) {
  const { courses, transcript } = plan.context;
  const [course, term] = [courses.get(id), plan.termsById.get(id)];
  const isAvailable = makeAvailability(term, plan.termsById, courses);
  const support = findSupport(course.rule, transcript, isAvailable);
  const inferredIds = course.inferredRules
    .flatMap(listCourseIds)
    .filter((other) => plan.termsById.has(other));
  const sameTermIds = new Set(
    [...plan.termsById.keys()].filter((other) => plan.termsById.get(other) === term),
  );
  const corequisites = findCorequisiteGroup(id, sameTermIds, (other) => courses.get(other).rule);
  return {
    course,
    term,
    problems: listProblems(id, term, plan),
    conditions: [...new Set(support.conditions)],
    needs: [...new Set([...support.ids, ...inferredIds])],
    together: corequisites.filter((other) => other !== id),
    unlocks: [],
    jobs: [],
    requirement: undefined,
    usefulness: 0,
  };
}

// Gives each step the jobs and the requirement that it serves, and the steps that need it.
function addReasons({ context, steps, requirements }) {
  const listNeeds = (id) => steps.get(id).needs.filter((other) => steps.has(other));
  for (const id of steps.keys())
    for (const other of listNeeds(id)) steps.get(other).unlocks.push(id);
  for (const group of requirements) {
    for (const { id } of group.items) if (steps.has(id)) steps.get(id).requirement = group;
  }
  const goalIdsByJob = context.jobs.map((job) => {
    const skills = new Set(job.subjects.map(({ skill }) => skill));
    const goalIds = new Set(job.goals.flatMap((goal) => [goal.course, ...goal.alternatives]));
    const serves = (id) =>
      goalIds.has(id) || steps.get(id).course.skills.some((s) => skills.has(s));
    return [job, [...steps.keys()].filter(serves)];
  });
  for (const [job, goalIds] of goalIdsByJob) {
    for (const id of findReachable(goalIds, listNeeds)) steps.get(id).jobs.push(job);
  }
  // A course is as useful as the number of goals that it is, or that wait for it.
  const requiredIds = [...steps.keys()].filter((id) => steps.get(id).requirement);
  for (const goalId of [...requiredIds, ...goalIdsByJob.flatMap(([, goalIds]) => goalIds)]) {
    for (const id of findReachable([goalId], listNeeds)) steps.get(id).usefulness++;
  }
}

// Returns the terms that hold a course or a slot, and the student's next term, in order.
function groupByTerm(steps, slots, { load, startTerm }) {
  const terms = new Set([startTerm, ...[...steps, ...slots].map(({ term }) => term)]);
  return [...terms]
    .sort((a, b) => a - b)
    .map((term) => {
      const termSteps = steps.filter((step) => step.term === term);
      const termSlots = slots.filter((slot) => slot.term === term);
      const rows = termSteps.map(({ course }) => course);
      return {
        term,
        steps: termSteps.sort((a, b) => b.usefulness - a.usefulness),
        slots: termSlots,
        credits: sumField([...rows, ...termSlots], "credits"),
        isOverloaded: sumField(rows, "size") > load + EPSILON,
      };
    });
}

// Returns the later steps that the student could register for next term, most useful first.
export function listOpenSteps(plan) {
  const { startTerm } = plan.context;
  return [...plan.steps.values()]
    .filter(({ term, needs }) => term > startTerm && !needs.some((id) => plan.steps.has(id)))
    .filter(({ course }) => !listProblems(course.id, startTerm, plan).length)
    .sort((a, b) => b.usefulness - a.usefulness);
}
