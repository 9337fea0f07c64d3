// Puts each course in the earliest term that works, and each open slot where there is room. Pure.

import {
  TERMS_PER_YEAR,
  getRegularTerm,
  getSeason,
  listSharedSeasons,
} from "./student-calendar.js";
import { findReadyGroup } from "./student-routes.js";
import {
  conjoinRules,
  findReachable,
  getCourseId,
  isRuleMet,
  listCourseIds,
  listLeaves,
} from "./student-rules.js";

const FINAL_YEAR = 4;
export const EPSILON = 1e-6;

export const sumField = (rows, field) => rows.reduce((sum, row) => sum + row[field], 0);

// Returns the predicate that tells a rule which courses count in `term`, given `terms` by id.
// A placement course counts unless it is scheduled, since a placement result waives it.
export function makeAvailability(term, terms, courses) {
  return (id, isConcurrent) =>
    terms.has(id) ? terms.get(id) < term + Number(isConcurrent) : courses.get(id).placement;
}

// Returns a function from a course to the first term that its class standing allows.
export function makeStandingLookup({ catalog, courses, startTerm, transcript }, plannedIds) {
  const getRows = (ids) => [...ids].map((id) => courses.get(id));
  const countTermsBefore = ({ minYear }) =>
    (Math.min(minYear, FINAL_YEAR) - 1) * catalog.regularSeasons.length;
  const [taken, planned] = [getRows(transcript.taken), getRows(plannedIds)];
  const isGraduate =
    taken.some(({ graduate }) => graduate) ||
    2 * planned.filter(({ graduate }) => graduate).length > planned.length;
  const elapsedTermCount = Math.max(
    Math.floor(sumField(getRows(transcript.completed), "size") / catalog.termLoad),
    ...taken.map(countTermsBefore),
  );
  return (course) => {
    const position = isGraduate ? 0 : countTermsBefore(course) - elapsedTermCount;
    return position > 0 ? getRegularTerm(position, startTerm, catalog) : startTerm;
  };
}

// Returns the term of the college's map for `mapTerm`, or undefined unless the student follows
// the map: an entering student who starts in fall, with the default load.
export function findMapTerm(mapTerm, { catalog, startTerm, state, transcript }) {
  const followsMap = !transcript.taken.size && !state.load && getSeason(startTerm) === "Fall";
  return mapTerm && followsMap ? getRegularTerm(mapTerm - 1, startTerm, catalog) : undefined;
}

// Returns the rule of `course` with the order that the catalog only suggests, among `ids`.
function buildOrderingRule(course, ids, courses) {
  const isScheduled = (rule) => rule && ids.has(getCourseId(rule));
  const placementLeaves = listLeaves(course.rule).filter(
    (leaf) => courses.get(getCourseId(leaf)).placement,
  );
  const hints = [course.previous, course.lecture && { concurrent: course.lecture }];
  const inferredRules = course.inferredRules
    .map(({ parts }) => ({ count: 1, parts: parts.filter(isScheduled) }))
    .filter(({ parts }) => parts.length);
  return conjoinRules([
    course.rule,
    ...[...hints, ...placementLeaves].filter(isScheduled),
    ...inferredRules,
  ]);
}

// Sorts by the earliest map or fixed term that waits for a course, then longest chain first.
function sortByUrgency(ids, rules, fixedTerms, context) {
  const { catalog, courses, program, startTerm } = context;
  const dependents = Map.groupBy(
    [...ids].flatMap((id) => listCourseIds(rules.get(id)).map((required) => ({ id, required }))),
    ({ required }) => required,
  );
  const urgencies = new Map();
  function getUrgency(id) {
    if (!urgencies.has(id)) {
      const mapTerm =
        program?.terms[id] && getRegularTerm(program.terms[id] - 1, startTerm, catalog);
      const urgency = { deadline: fixedTerms.get(id) ?? mapTerm ?? Number.MAX_VALUE, height: 0 };
      urgencies.set(id, urgency); // the result on a cycle
      for (const later of (dependents.get(id) ?? []).map((each) => getUrgency(each.id))) {
        urgency.deadline = Math.min(urgency.deadline, later.deadline);
        urgency.height = Math.max(urgency.height, later.height + 1);
      }
    }
    return urgencies.get(id);
  }
  return [...ids].sort(
    (a, b) =>
      getUrgency(a).deadline - getUrgency(b).deadline ||
      getUrgency(b).height - getUrgency(a).height ||
      courses.get(a).usualYear - courses.get(b).usualYear,
  );
}

// The terms of courses and slots, and the load of each term.
class Timetable {
  terms = new Map();
  #loads = new Map();
  #context;

  constructor(context) {
    this.#context = context;
  }

  addLoad(term, size) {
    this.#loads.set(term, (this.#loads.get(term) ?? 0) + size);
  }

  addCourse(course, term) {
    this.terms.set(course.id, term);
    this.addLoad(term, course.size);
  }

  // Returns the first term from `minTerm` that has room for `size`, is in `seasons` and passes
  // `isAccepted`. A short session is used only if it is the student's next term or the only offering.
  findTerm(minTerm, size, seasons, isAccepted = () => true) {
    const { catalog, load, startTerm } = this.#context;
    const regularSeasons = seasons.filter((season) => catalog.regularSeasons.includes(season));
    const lastTerm = Math.max(minTerm, ...this.#loads.keys()) + TERMS_PER_YEAR;
    for (let term = minTerm; term <= lastTerm; term++) {
      const usable = regularSeasons.length && term !== startTerm ? regularSeasons : seasons;
      const used = this.#loads.get(term) ?? 0;
      const hasRoom = !used || used + size <= load + EPSILON;
      if (usable.includes(getSeason(term)) && hasRoom && isAccepted(term)) return term;
    }
  }

  // The map gives a group one term. Its other slots go where there is room.
  findSlotTerm(slot) {
    const { catalog, startTerm } = this.#context;
    const mapTerm = findMapTerm(slot.group.term, this.#context);
    if (mapTerm && slot === slot.group.slots[0]) return mapTerm;
    return this.findTerm(mapTerm ?? startTerm, slot.size, catalog.regularSeasons);
  }
}

// Returns the `terms` of the courses `ids` by id, and the `slots` of `requirements`, each with its
// `term`. The program's courses are placed first, then its slots, then what the jobs add.
export function scheduleCourses(context, ids, requirements) {
  const slots = requirements.flatMap((group) => group.slots);
  const { catalog, courses, program, startTerm, state, transcript } = context;
  const timetable = new Timetable(context);
  const { terms } = timetable;
  for (const { id, term } of state.placements.values()) {
    if (ids.has(id) && term >= startTerm) timetable.addCourse(courses.get(id), term);
  }
  const slotTerms = new Map();
  function placeSlots(findSlotTerm = (slot) => timetable.findSlotTerm(slot)) {
    for (const slot of slots.filter(({ key }) => !slotTerms.has(key))) {
      const term = findSlotTerm(slot);
      if (!term) continue;
      timetable.addLoad(term, slot.size);
      slotTerms.set(slot.key, term);
    }
  }
  const frozenSlotTerms = new Map(state.slotTerms);
  placeSlots(({ key }) => frozenSlotTerms.get(key) >= startTerm && frozenSlotTerms.get(key));

  const rules = new Map(
    [...ids].map((id) => [id, buildOrderingRule(courses.get(id), ids, courses)]),
  );
  const programIds = findReachable(
    requirements.flatMap(({ items }) => items.map(({ id }) => id)).filter((id) => ids.has(id)),
    (id) => listCourseIds(rules.get(id)).filter((other) => ids.has(other)),
  );
  const sortedIds = sortByUrgency(ids, rules, terms, context).sort(
    (a, b) => programIds.has(b) - programIds.has(a),
  );
  const pendingIds = new Set(sortedIds).difference(terms);
  const getStandingTerm = makeStandingLookup(context, ids);
  const getMinTerm = (course) =>
    findMapTerm(program?.terms[course.id], context) ?? getStandingTerm(course);
  const getStatedRule = (id) => courses.get(id).rule;
  const isPlaced = (id) => terms.has(id) || (courses.get(id).placement && !ids.has(id));

  // A course whose rule no selection satisfies is ordered by the part that the selection has.
  const keepSelected = (id) =>
    conjoinRules(listLeaves(getStatedRule(id)).filter((leaf) => ids.has(getCourseId(leaf))));
  for (const id of pendingIds) {
    const isPossible = (other) => ids.has(other) || courses.get(other).placement;
    if (!isRuleMet(getStatedRule(id), transcript, isPossible)) rules.set(id, keepSelected(id));
  }

  while (pendingIds.size) {
    // Where a suggested order contradicts the stated rules, the stated rules decide.
    let getRule = (id) => rules.get(id);
    let group = findReadyGroup(pendingIds, context, getRule, isPlaced);
    if (!group) {
      getRule = getStatedRule;
      group = findReadyGroup(pendingIds, context, getRule, isPlaced);
    }
    const isReady = Boolean(group);
    group ??= [...pendingIds].slice(0, 1);
    if (!programIds.has(group[0])) placeSlots();
    const rows = group.map((id) => courses.get(id));
    const areRulesMet = (term) => {
      const isInTime = makeAvailability(term, terms, courses);
      const isAvailable = (id, isConcurrent) =>
        group.includes(id) ? isConcurrent : isPlaced(id) && isInTime(id, isConcurrent);
      return !isReady || group.every((id) => isRuleMet(getRule(id), transcript, isAvailable));
    };
    const minTerm = Math.max(...rows.map(getMinTerm));
    const term = timetable.findTerm(
      minTerm,
      sumField(rows, "size"),
      listSharedSeasons(rows),
      areRulesMet,
    );
    for (const course of rows) {
      timetable.addCourse(course, term);
      pendingIds.delete(course.id);
    }
  }

  placeSlots();
  return { terms, slots: slots.map((slot) => ({ ...slot, term: slotTerms.get(slot.key) })) };
}
