// The rule evaluator, and what follows from a transcript. Pure: no DOM, storage or network.
//
// A rule is a course id, `{concurrent: id}` or a clause `{count, parts, conditions}`, as
// site/student/course_rows.py exports it. `courses` is always a Map of course rows by id.

export const isClause = (rule) => Boolean(rule.parts);
export const isChoice = (rule) => isClause(rule) && rule.count < rule.parts.length;
export const getCourseId = (rule) => rule.concurrent ?? rule;
const leavesByClause = new WeakMap();

export function listLeaves(rule) {
  if (!isClause(rule)) return [rule];
  if (!leavesByClause.has(rule)) leavesByClause.set(rule, rule.parts.flatMap(listLeaves));
  return leavesByClause.get(rule);
}

export const listCourseIds = (rule) => listLeaves(rule).map(getCourseId);
export const conjoinRules = (parts) => ({ count: parts.length, parts });

// Returns the set of `startIds` and everything that `listNext` reaches from them.
export function findReachable(startIds, listNext) {
  const reached = new Set(startIds);
  for (const id of reached) for (const next of listNext(id)) reached.add(next);
  return reached;
}

// Returns every course that the stated or inferred rules of `course` name.
export function listNamedCourses(course) {
  const rules = [course.rule, ...course.inferredRules, course.previous, course.lecture];
  return rules.filter(Boolean).flatMap(listCourseIds);
}

// Returns the part of `rule` that does not hold, or null if it holds.
// `isAvailable(id, isConcurrent)` tells whether a course outside `transcript` counts.
export function findUnmetRule(rule, transcript, isAvailable = () => false) {
  if (!isClause(rule)) {
    const id = getCourseId(rule);
    return transcript.completed.has(id) || isAvailable(id, Boolean(rule.concurrent)) ? null : rule;
  }
  const parts = rule.parts
    .map((part) => findUnmetRule(part, transcript, isAvailable))
    .filter(Boolean);
  const count = rule.count - (rule.parts.length - parts.length);
  if (count <= 0 || transcript.hasSatisfied(rule)) return null;
  return parts.length === 1 ? parts[0] : { count, parts };
}

export const isRuleMet = (...parameters) => !findUnmetRule(...parameters);

// Returns the courses through which `rule` holds, and the conditions that no course settles.
// Of alternatives it takes those with the fewest conditions, then the fewest future courses.
export function findSupport(rule, transcript, isAvailable) {
  if (!isClause(rule)) {
    const id = getCourseId(rule);
    return { ids: transcript.completed.has(id) ? [] : [id], conditions: [] };
  }
  const metParts = rule.parts.filter((part) => isRuleMet(part, transcript, isAvailable));
  const isProven = metParts.length >= rule.count;
  const supports = (isProven ? metParts : rule.parts)
    .map((part) => findSupport(part, transcript, isAvailable))
    .sort((a, b) => a.conditions.length - b.conditions.length || a.ids.length - b.ids.length)
    .slice(0, isProven ? rule.count : undefined);
  return {
    ids: transcript.hasSatisfied(rule) ? [] : supports.flatMap(({ ids }) => ids),
    conditions: [...(rule.conditions ?? []), ...supports.flatMap(({ conditions }) => conditions)],
  };
}

// Returns the courses that cannot earn credit together with `course`, and that one of the Sets or
// Maps `collections` has. The build records an exclusion on both of its courses.
export const listConflicts = (course, ...collections) =>
  course.exclusions.filter((id) => collections.some((collection) => collection.has(id)));

const getOptionKeys = (rule) =>
  new Set(rule.parts.map((part) => (isClause(part) ? JSON.stringify(part) : getCourseId(part))));

export const listChoices = (rule) =>
  isChoice(rule) ? [rule] : isClause(rule) ? rule.parts.flatMap(listChoices) : [];

// The courses that a student has passed or is taking, and what follows from them.
export class Transcript {
  #courses;
  #implied = new Map();
  #satisfiedChoices;
  #isSatisfied = new WeakMap();

  // `declinedKeys` holds the keys of the choices of which the student took no option.
  constructor(takenIds, courses, declinedKeys = []) {
    this.#courses = courses;
    this.taken = new Set(takenIds);
    // Taken courses, and those that they require in every alternative or follow in a series.
    this.completed = new Set([...this.taken].flatMap((id) => [...this.#findImplied(id)]));
    const rows = [...this.completed].map((id) => courses.get(id));
    const statedChoices = rows.flatMap(({ rule }) => listChoices(rule));
    this.#satisfiedChoices = statedChoices.map((rule) => [rule.count, getOptionKeys(rule)]);

    // Courses that are behind the student, and so never a goal.
    this.superseded = new Set(this.completed);
    // Choices that a completed course required, of which the student's option is unknown.
    this.openChoices = [];
    const noChoices = { completed: this.completed, hasSatisfied: () => false };
    for (const course of rows) {
      for (const id of course.supersedes ?? []) this.superseded.add(id);
      for (const rule of [...listChoices(course.rule), ...course.inferredRules]) {
        for (const id of listCourseIds(rule)) this.superseded.add(id);
        const options = [...new Set(listCourseIds(rule))].filter((id) => !this.completed.has(id));
        const key = options.toSorted().join(" ");
        const isKnown = declinedKeys.includes(key) || this.openChoices.some((c) => c.key === key);
        if (isKnown || isRuleMet(rule, noChoices)) continue;
        const ancestors = findReachable(options, (id) =>
          listNamedCourses(courses.get(id)).filter((other) => !this.completed.has(other)),
        );
        this.openChoices.push({ key, owner: course.id, options, ancestors });
      }
    }
    // Courses that the student may have passed, depending on `openChoices`.
    this.uncertain = new Set(this.openChoices.flatMap(({ ancestors }) => [...ancestors]));
    const listSkills = (ids, field) => [...ids].flatMap((id) => courses.get(id)?.[field] ?? []);
    this.skills = new Set(listSkills(this.completed, "skills"));
    this.supersededSkills = new Set(listSkills(this.superseded, "skills"));
    this.assumedSkills = new Set(listSkills(this.completed, "assumedSkills"));
  }

  // Returns whether a completed course required the choice `clause`, or a narrower one.
  hasSatisfied(clause) {
    if (!this.#isSatisfied.has(clause)) {
      const keys = getOptionKeys(clause);
      const isNarrower = ([count, options]) => count >= clause.count && options.isSubsetOf(keys);
      this.#isSatisfied.set(clause, this.#satisfiedChoices.some(isNarrower));
    }
    return this.#isSatisfied.get(clause);
  }

  // Returns `id` and the courses that whoever passed it has completed.
  #findImplied(id) {
    if (!this.#implied.has(id)) {
      this.#implied.set(id, new Set([id])); // the result on a cycle
      const { rule, previous } = this.#courses.get(id);
      const series = previous ? this.#findImplied(previous) : [];
      this.#implied.set(id, new Set([id, ...this.#findCommon(rule), ...series]));
    }
    return this.#implied.get(id);
  }

  // Returns the courses that every way to satisfy `rule` includes.
  #findCommon(rule) {
    if (!isClause(rule)) return [...this.#findImplied(getCourseId(rule))];
    const ids = rule.parts.flatMap((part) => this.#findCommon(part));
    const spareCount = rule.parts.length - rule.count;
    const groups = [...Map.groupBy(ids, (id) => id)];
    return groups.filter(([, group]) => group.length > spareCount).map(([id]) => id);
  }
}

// Returns "taken", "behind", "excluded", or "" if the course `id` is still ahead of the student.
export function getCourseStatus(id, transcript, courses) {
  if (transcript.taken.has(id)) return "taken";
  if (transcript.superseded.has(id)) return "behind";
  const course = courses.get(id);
  const completed = [...transcript.completed].map((other) => courses.get(other));
  if (completed.some(({ exclusions }) => exclusions.includes(id))) return "excluded";
  if (!course) return "";
  const isPlacedOut = (other) => !other.placement && other.department === course.department;
  return course.placement && completed.some(isPlacedOut) ? "behind" : "";
}
