// Merges the build's choices for a program and several jobs into one set of courses. Pure.
//
// The build chose the goals and their alternatives. This module only drops what is behind the
// student, and follows the rules from each remaining goal.

import { allocateRequirements } from "./student-progress.js";
import { RouteSearch } from "./student-routes.js";
import { getCourseStatus, isRuleMet, listConflicts, listCourseIds } from "./student-rules.js";

export const listRequiredCourses = (program) =>
  (program?.groups ?? []).flatMap(({ required }) => required);

class Selection {
  ids = new Set();
  // The reason for each goal that is left out: "excluded", "unreachable" or "question".
  omitted = new Map();
  questions = new Set();
  #context;
  #required;
  #preferred;
  #hidden;

  constructor(context) {
    const { jobs, program, state, transcript } = context;
    this.#context = context;
    this.#required = new Set(
      listRequiredCourses(program).filter((id) => !state.removed.has(id)),
    ).difference(transcript.completed);
    this.#hidden = new Set(jobs.flatMap(({ hidden }) => hidden));
    this.#preferred = new Set([
      ...this.#required,
      ...(program?.groups ?? []).flatMap(({ options }) => options),
      ...jobs.flatMap((job) => [...job.goals.map(({ course }) => course), ...job.preferred]),
    ]);
  }

  // Adds the first of `optionIds` that has a route, and returns whether one had. A route that
  // excludes no job's goal is tried first, unless that goal is for the same `skills`.
  addGoal(optionIds, { useInferredRules = true, skills = [] } = {}) {
    const { courses, jobs, transcript } = this.#context;
    if (optionIds.some((id) => this.ids.has(id))) return true;
    const isReplaced = (goal) =>
      goal.skills.length && goal.skills.every((skill) => skills.includes(skill));
    const otherGoalIds = jobs
      .flatMap(({ goals }) => goals)
      .filter((goal) => goal.course !== optionIds[0] && !isReplaced(goal))
      .map(({ course }) => course);
    const attempts = [new Set(otherGoalIds), new Set()].flatMap((reservedIds) =>
      optionIds.map((id) => [id, reservedIds]),
    );
    for (const [id, reservedIds] of attempts) {
      const route = this.#findRoute(id, { useInferredRules, reservedIds });
      const optimistic = transcript.uncertain.size
        ? this.#findRoute(id, { useInferredRules, reservedIds, assumesUncertain: true })
        : route;
      if (optimistic && (!route || optimistic.size < route.size)) {
        this.#addQuestions(optimistic);
        this.omitted.set(id, { reason: "question", conflicts: [] });
        return false;
      }
      if (route) {
        for (const member of route) this.ids.add(member);
        return true;
      }
    }
    const conflicts = this.#listConflicts(optionIds[0]);
    this.omitted.set(optionIds[0], {
      reason: conflicts.length ? "excluded" : "unreachable",
      conflicts,
    });
    return false;
  }

  // The program's list stands even where the catalog's rules contradict it. The schedule then
  // shows the broken rule.
  addRequiredCourses() {
    const { courses, program, transcript } = this.#context;
    const getMapTerm = (id) => program.terms[id] ?? 0;
    for (const id of [...this.#required].sort((a, b) => getMapTerm(a) - getMapTerm(b))) {
      if (this.addGoal([id], { useInferredRules: false })) continue;
      const isExcluded = listConflicts(courses.get(id), transcript.completed).length > 0;
      if (!isExcluded && this.omitted.get(id).reason !== "question") this.ids.add(id);
    }
  }

  addElectives() {
    const { jobs, program, state, transcript } = this.#context;
    const suggestions = jobs.flatMap((job) => (job.program === program.id ? job.electives : []));
    for (const id of suggestions) {
      if (state.removed.has(id) || transcript.superseded.has(id) || this.ids.has(id)) continue;
      const isNeeded = ({ slots, options }) => slots.length && options.includes(id);
      if (allocateRequirements(this.#context, this.ids).some(isNeeded)) {
        this.addGoal([id], { useInferredRules: false });
      }
    }
  }

  addJobGoals(job) {
    const { courses, program, state, transcript } = this.#context;
    const plannedSkills = new Set([...this.ids].flatMap((id) => courses.get(id).skills));
    for (const goal of job.goals) {
      const isAhead = (id) =>
        !["taken", "behind"].includes(getCourseStatus(id, transcript, courses));
      const isIntroductory = courses.get(goal.course).usualYear === 1;
      const isCovered = (skill) =>
        state.skills.has(skill) ||
        plannedSkills.has(skill) ||
        transcript.supersededSkills.has(skill) ||
        (isIntroductory && transcript.assumedSkills.has(skill));
      if (state.removed.has(goal.course) || !isAhead(goal.course)) continue;
      if (goal.skills.length && goal.skills.every(isCovered)) continue;
      const useInferredRules = !program || job.program !== program.id;
      this.addGoal(
        [goal.course, ...goal.alternatives.filter((id) => courses.has(id) && isAhead(id))],
        { useInferredRules, skills: goal.skills },
      );
    }
  }

  // The student's own choice stands without a route. The schedule then shows the broken rule.
  addStudentCourses() {
    for (const id of listAddedCourses(this.#context)) {
      if (!this.addGoal([id])) this.ids.add(id);
    }
  }

  #listConflicts(id, ...collections) {
    const { courses, transcript } = this.#context;
    return listConflicts(
      courses.get(id),
      transcript.completed,
      this.ids,
      this.#required,
      ...collections,
    );
  }

  // With `assumesUncertain`, a course that the student may have passed satisfies a rule.
  #findRoute(goalId, { useInferredRules, reservedIds, assumesUncertain = false }) {
    const { courses, state, transcript } = this.#context;
    const isAvailable = (id) =>
      this.ids.has(id) ||
      (id !== goalId && courses.get(id).placement) ||
      (assumesUncertain && id !== goalId && transcript.uncertain.has(id));
    const canAdd = (id) => {
      const isChosen = this.#required.has(id) || state.added.has(id);
      if (state.removed.has(id) || (this.#hidden.has(id) && !isChosen)) return false;
      if (courses.get(id).closed && !isChosen && !this.#preferred.has(id)) return false;
      if (this.#listConflicts(id, reservedIds).length) return false;
      return assumesUncertain || !this.#listUncertainCourses(id).length;
    };
    const search = new RouteSearch(this.#context, {
      isAvailable,
      canAdd,
      preferred: this.#preferred,
    });
    return search.findRoute(goalId, { useInferredRules });
  }

  // Returns the courses that the student may have passed, and that would rule out the course `id`.
  #listUncertainCourses(id) {
    const { courses, transcript } = this.#context;
    const conflicts = transcript.openChoices.flatMap(({ options }) =>
      options.filter((option) => courses.get(id).exclusions.includes(option)),
    );
    return transcript.uncertain.has(id) ? [id, ...conflicts] : conflicts;
  }

  // Adds the open choices that decide whether the student can take the courses of `route`.
  #addQuestions(route) {
    const { courses, transcript } = this.#context;
    const isAvailable = (id) => route.has(id) || this.ids.has(id) || courses.get(id).placement;
    const decisiveIds = [...route].flatMap((id) => {
      const { rule, inferredRules } = courses.get(id);
      const rules = [...(isConjunction(rule) ? rule.parts : [rule]), ...inferredRules];
      const unmet = rules.filter((part) => !isRuleMet(part, transcript, isAvailable));
      return [...this.#listUncertainCourses(id), ...unmet.flatMap(listCourseIds)];
    });
    const select = (isDecisive) =>
      transcript.openChoices.filter((choice) => decisiveIds.some((id) => isDecisive(choice, id)));
    const direct = select(({ options }, id) => options.includes(id));
    const choices = direct.length ? direct : select(({ ancestors }, id) => ancestors.has(id));
    for (const choice of choices) this.questions.add(choice);
  }
}

const isConjunction = (rule) => rule.parts && rule.count === rule.parts.length;

function listAddedCourses({ courses, state, transcript }) {
  return [...state.added.keys()].filter((id) => courses.has(id) && !transcript.taken.has(id));
}

// Returns the `ids` to schedule, the `omitted` goals and the `questions` that would restore some.
export function selectCourses(context) {
  const { courses, jobs, program, state, transcript } = context;
  const proposal = new Selection(context);
  proposal.addStudentCourses();
  if (program) {
    proposal.addRequiredCourses();
    proposal.addElectives();
  }
  for (const job of jobs) proposal.addJobGoals(job);

  // A frozen schedule holds exactly its placements, and the routes to newly added courses.
  let { ids } = proposal;
  if (state.frozen) {
    const frozen = new Selection(context);
    const placedIds = [...state.placements.keys()];
    frozen.ids = new Set(placedIds.filter((id) => courses.has(id) && !transcript.taken.has(id)));
    frozen.addStudentCourses();
    ids = frozen.ids;
  }
  const omitted = [...proposal.omitted]
    .filter(([id]) => !ids.has(id))
    .map(([id, cause]) => ({ id, ...cause }));
  return { ids, omitted, questions: [...proposal.questions] };
}
