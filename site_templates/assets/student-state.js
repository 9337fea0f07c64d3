// The format of a student's plan, in storage, in a file and in a link: see docs/students.md. Pure.

import { isTerm } from "./student-calendar.js";

const FORMAT = "syllabridge-plan";
const VERSION = 2;
export const LEVELS = ["Beginner", "Intermediate", "Advanced"];
export const MAX_LOAD = 1000;

export class FormatError extends Error {}
export class VersionError extends FormatError {}

export const isId = (value) => typeof value === "string" && /^[a-z0-9][a-z0-9-]*$/.test(value);
const isString = (value) => typeof value === "string";
const readArray = (value, isValid) => (Array.isArray(value) ? value.filter(isValid) : []);

// What a taken course settled when the catalog last had it, so that it counts after retirement.
function readSnapshot(snapshot) {
  if (!snapshot) return undefined;
  return {
    codes: readArray(snapshot.codes, isString),
    credits: Number.isFinite(snapshot.credits) ? snapshot.credits : 0,
    skills: readArray(snapshot.skills, isId),
    implies: readArray(snapshot.implies, isId),
    supersedes: readArray(snapshot.supersedes, isId),
  };
}

// Each list's reader returns the fields of an entry besides `id` and `name`, or false if invalid.
// Version 1 has the first four lists, and each of its courses is taken.
const ENTRY_READERS = {
  courses: ({ status, snapshot, retired }) => ({
    status: status === "in-progress" ? status : "taken",
    snapshot: readSnapshot(snapshot),
    retired: retired === true || undefined,
  }),
  skills: () => ({}),
  jobs: () => ({}),
  ratings: ({ stars, time }) =>
    [1, 2, 3, 4, 5].includes(stars) && Number.isInteger(time) && { stars, time },
  added: ({ slot }) => ({ slot: isString(slot) ? slot : undefined }),
  removed: () => ({}),
  placements: ({ term, moved }) => isTerm(term) && { term, moved: moved === true || undefined },
};
export const LIST_NAMES = Object.keys(ENTRY_READERS);

// Returns the state in the parsed JSON `document`. Each list becomes a Map of entries by id.
export function readState(document = { format: FORMAT, version: VERSION }) {
  if (document?.format !== FORMAT || !(document.version >= 1)) throw new FormatError();
  if (document.version > VERSION) throw new VersionError();
  const { level, learner, program, nextTerm, load } = document;
  const state = {
    level: LEVELS.includes(level) ? level : "",
    learner: isId(learner) ? learner : "",
    program: isId(program) || program === "" ? program : null, // null follows the saved jobs
    nextTerm: isTerm(nextTerm) ? nextTerm : null,
    load: Number.isFinite(load) && load > 0 && load <= MAX_LOAD ? load : null,
    frozen: document.frozen === true,
    declinedChoices: readArray(document.declinedChoices, isString),
    filledSlots: readArray(document.filledSlots, isString),
    slotTerms: readArray(document.slotTerms, (pair) => Array.isArray(pair) && isTerm(pair[1])),
  };
  for (const [listName, readEntry] of Object.entries(ENTRY_READERS)) {
    state[listName] = new Map();
    for (const entry of readArray(document[listName], (each) => isId(each?.id))) {
      const [id, fields] = [entry.id, readEntry(entry)];
      if (fields)
        state[listName].set(id, { id, name: isString(entry.name) ? entry.name : id, ...fields });
    }
  }
  return state;
}

export function parseState(text) {
  try {
    return readState(JSON.parse(text));
  } catch (error) {
    throw error instanceof SyntaxError ? new FormatError() : error;
  }
}

export function serializeState(state, indent) {
  const lists = Object.fromEntries(LIST_NAMES.map((name) => [name, [...state[name].values()]]));
  return JSON.stringify({ format: FORMAT, version: VERSION, ...state, ...lists }, null, indent);
}

// Returns a string that changes whenever an input of the proposed schedule does.
export function describeInputs(state) {
  const lists = [state.courses, state.skills, state.jobs].map((list) => [...list.keys()]);
  return JSON.stringify([lists, state.program, state.nextTerm, state.load, state.declinedChoices]);
}

// Fixes every course of `plan` in its term, so that an edit or a rebuild moves no other course.
export function freezeSchedule(state, plan) {
  const placements = [...plan.steps.values()].map(({ course: { id, name }, term }) => {
    return [id, { id, name, term, moved: state.placements.get(id)?.moved }];
  });
  state.placements = new Map([...placements, ...plan.retired.map((entry) => [entry.id, entry])]);
  state.slotTerms = plan.terms.flatMap(({ slots }) => slots.map(({ key, term }) => [key, term]));
  state.nextTerm = plan.context.startTerm;
  state.frozen = true;
}

// Lets the scheduler place every course again, except those that the student moved.
export function releaseSchedule(state) {
  state.placements = new Map([...state.placements].filter(([, { moved }]) => moved));
  state.slotTerms = [];
  state.frozen = false;
}

// Adds `other` to `state`, which loses nothing but an older rating. A state without courses,
// jobs or choices of its own takes the schedule of `other` exactly.
export function mergeState(state, other) {
  const isBlank = describeInputs(state) === describeInputs(readState()) && !state.added.size;
  const removedIds = new Set(state.removed.keys());
  for (const listName of LIST_NAMES) {
    for (const [id, entry] of other[listName]) {
      const own = state[listName].get(id);
      const isScheduleEdit = ["removed", "placements"].includes(listName);
      if ((isScheduleEdit && !isBlank) || (listName === "added" && removedIds.has(id))) continue;
      if (!own || entry.time > own.time) state[listName].set(id, entry);
    }
  }
  for (const field of ["level", "learner"]) state[field] ||= other[field];
  for (const field of ["program", "nextTerm", "load"]) state[field] ??= other[field];
  for (const field of ["declinedChoices", "filledSlots"]) {
    state[field] = [...new Set([...state[field], ...other[field]])];
  }
  if (isBlank) Object.assign(state, { frozen: other.frozen, slotTerms: other.slotTerms });
}
