// Finds the route to a course: the course itself, and the prerequisites that it still needs. Pure.

import { listSharedSeasons } from "./student-calendar.js";
import {
  conjoinRules,
  findReachable,
  getCourseId,
  isChoice,
  isClause,
  isRuleMet,
  listConflicts,
  listCourseIds,
  listLeaves,
} from "./student-rules.js";

const MAX_STEP_COUNT = 3000; // of one search; a course that needs more has no route
const PREFERRED_DISCOUNT = 0.3; // as in planning/objective.py

// Returns the course `id` and those of `candidateIds` that it must share a term with: courses
// that name each other as corequisites, directly or through others.
export function findCorequisiteGroup(id, candidateIds, getRule) {
  if (!listLeaves(getRule(id)).some(({ concurrent }) => candidateIds.has(concurrent))) return [id];
  const listCorequisites = (owner) =>
    listLeaves(getRule(owner))
      .map((leaf) => leaf.concurrent)
      .filter((other) => candidateIds.has(other));
  const reached = [...findReachable([id], listCorequisites)];
  return reached.filter((other) => findReachable([other], listCorequisites).has(id));
}

// Returns the first course of `pendingIds`, or its corequisite group, whose rules hold once the
// courses that `isAvailable` accepts are passed; undefined if there is none.
export function findReadyGroup(pendingIds, { courses, transcript }, getRule, isAvailable) {
  const isReady = (group) =>
    group.every((id) =>
      isRuleMet(
        getRule(id),
        transcript,
        (other, isConcurrent) => isAvailable(other) || (isConcurrent && group.includes(other)),
      ),
    );
  for (const id of pendingIds) {
    if (isReady([id])) return [id];
    const group = findCorequisiteGroup(id, pendingIds, getRule);
    if (group.length === 1 || !isReady(group)) continue;
    if (listSharedSeasons(group.map((member) => courses.get(member))).length) return group;
  }
}

// A depth-first search over the choices of rules, cheapest alternative first.
export class RouteSearch {
  #context;
  #options;
  #costs = new Map();
  #stepCount = 0;

  // `options.isAvailable(id)` accepts the courses that need no route, `options.canAdd(id)` those
  // that a route may hold, and `options.preferred` holds alternatives that are useful in themselves.
  constructor(context, options) {
    this.#context = context;
    this.#options = options;
  }

  // Returns the set of courses to add for `id`, or undefined if the rules allow none.
  findRoute(id, { useInferredRules }) {
    const { courses, transcript } = this.#context;
    if (!this.#options.canAdd(id)) return undefined;
    let route = this.#extendRoute(courses.get(id).rule, new Set([id]));
    const owners = route && useInferredRules ? [...route] : [];
    for (const owner of owners) {
      for (const rule of courses.get(owner).inferredRules) {
        if (listCourseIds(rule).some((other) => transcript.superseded.has(other))) continue;
        const extended = this.#extendRoute(rule, route) ?? route;
        owners.push(...extended.difference(route));
        route = extended;
      }
    }
    return route;
  }

  #extendRoute(rule, route) {
    this.#stepCount = 0;
    for (const extended of this.#iterateRoutes([rule], route)) {
      if (this.#canOrder(extended)) return extended;
    }
  }

  // Mandatory courses are added first, so that they can satisfy the choices.
  *#iterateRoutes(rules, route) {
    const { courses, transcript } = this.#context;
    const { isAvailable, canAdd } = this.#options;
    if (!rules.length) return yield route;
    if (++this.#stepCount > MAX_STEP_COUNT) return;
    const index = rules.findIndex((each) => !isChoice(each));
    const [rule, rest] = [rules.at(index), rules.toSpliced(index, 1)];
    if (isRuleMet(rule, transcript, isAvailable)) {
      yield* this.#iterateRoutes(rest, route);
    } else if (!isClause(rule)) {
      const id = getCourseId(rule);
      if (route.has(id)) {
        yield* this.#iterateRoutes(rest, route);
      } else if (canAdd(id) && !listConflicts(courses.get(id), route).length) {
        yield* this.#iterateRoutes([...rest, courses.get(id).rule], new Set(route).add(id));
      }
    } else if (!isChoice(rule)) {
      yield* this.#iterateRoutes([...rest, ...rule.parts], route);
    } else {
      const getCost = (part) =>
        isRuleMet(part, transcript, (id) => route.has(id)) ? 0 : this.#estimateCost(part);
      const parts = rule.parts.toSorted((a, b) => getCost(a) - getCost(b));
      for (let first = 0; first <= parts.length - rule.count; first++) {
        const others = { count: rule.count - 1, parts: parts.slice(first + 1) };
        yield* this.#iterateRoutes([...rest, conjoinRules([parts[first], others])], route);
      }
    }
  }

  // Returns the size of `rule`'s cheapest route in typical courses, ignoring shared courses.
  #estimateCost(rule) {
    const { catalog, courses, transcript } = this.#context;
    if (isRuleMet(rule, transcript, this.#options.isAvailable)) return 0;
    if (isClause(rule)) {
      const costs = rule.parts.map((part) => this.#estimateCost(part)).sort((a, b) => a - b);
      return costs.slice(0, rule.count).reduce((sum, cost) => sum + cost, 0);
    }
    const course = courses.get(getCourseId(rule));
    if (!this.#costs.has(course)) {
      const discount = this.#options.preferred.has(course.id) ? PREFERRED_DISCOUNT : 1;
      const cost = discount * (course.size / catalog.typicalSize + course.penalty);
      this.#costs.set(course, cost); // the result on a cycle
      this.#costs.set(course, cost + discount * this.#estimateCost(course.rule));
    }
    return this.#costs.get(course);
  }

  // Returns whether the courses of `route` can be taken in some order.
  #canOrder(route) {
    const pendingIds = new Set(route);
    const getRule = (id) => this.#context.courses.get(id).rule;
    const isAvailable = (id) =>
      route.has(id) ? !pendingIds.has(id) : this.#options.isAvailable(id);
    while (pendingIds.size) {
      const group = findReadyGroup(pendingIds, this.#context, getRule, isAvailable);
      if (!group) return false;
      for (const id of group) pendingIds.delete(id);
    }
    return true;
  }
}
