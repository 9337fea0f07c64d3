// Fetches the rows that one student's plan needs, and reconciles their state with a rebuilt site.

import { normalizeName } from "./student-progress.js";
import { Transcript, conjoinRules, findReachable, listNamedCourses } from "./student-rules.js";
import { siteRoot } from "./student-store.js";

// site/student/ omits each field that has its default value.
const COURSE_DEFAULTS = {
  ...{ codes: [], seasons: [], exclusions: [], skills: [], assumedSkills: [], inferredRules: [] },
  ...{ rule: conjoinRules([]), credits: 0, clockHours: 0, penalty: 0, minYear: 1, usualYear: 1 },
};
const JOB_DEFAULTS = { subjects: [], goals: [], electives: [], preferred: [], hidden: [] };
const GOAL_DEFAULTS = { skills: [], alternatives: [] };
const GROUP_DEFAULTS = { required: [], missing: [], options: [], missingOptions: [] };

const requests = new Map();
const courseRows = new Map();

function fetchFile(name, options) {
  if (!requests.has(name)) {
    const request = fetch(new URL(`my-plan/${name}`, siteRoot), options).then((response) => {
      if (!response.ok) throw new Error(`${response.url} has status ${response.status}`);
      return response.json();
    });
    requests.set(name, request);
  }
  return requests.get(name);
}

// Calls `read` with the index. A rebuild renames the shards, so a failure is retried once.
async function withIndex(read) {
  const attempt = async () => read(await fetchFile("index.json", { cache: "no-cache" }));
  try {
    return await attempt();
  } catch {
    requests.clear();
    courseRows.clear();
    return attempt();
  }
}

async function fetchRow(shards, id) {
  const shard = shards.findLast(([firstId]) => firstId <= id);
  const rows = shard ? await fetchFile(shard[1]) : {};
  return Object.hasOwn(rows, id) ? rows[id] : undefined;
}

export const formatCourseName = (title, codes) => [...codes.slice(0, 1), title].join(" ");

async function fetchCourse(index, id) {
  const row = courseRows.has(id) ? undefined : await fetchRow(index.courses, id);
  if (row) {
    const course = { ...COURSE_DEFAULTS, id, size: row.credits, ...row };
    course.name = formatCourseName(course.title, course.codes);
    courseRows.set(id, course);
  }
  return courseRows.get(id);
}

// Adds the courses `ids` to `courses`, with every course that their rules lead to.
async function fetchCourseClosure(index, ids, courses) {
  const requestedIds = new Set(courses.keys());
  async function visit(id) {
    if (requestedIds.has(id)) return;
    requestedIds.add(id);
    const course = await fetchCourse(index, id);
    if (!course) return;
    courses.set(id, course);
    await Promise.all(listNamedCourses(course).map(visit));
  }
  await Promise.all([...ids].map(visit));
}

// Returns the job `id`, or its successor if it was renamed or merged.
async function fetchJob(index, id) {
  const row = await fetchRow(index.jobs, id);
  if (typeof row === "string") return fetchJob(index, row);
  if (!row) return undefined;
  const source = row.samePlanAs ? await fetchRow(index.jobs, row.samePlanAs) : {};
  const job = { ...JOB_DEFAULTS, ...source, caution: "", ...row, id };
  return { ...job, goals: job.goals.map((goal) => ({ ...GOAL_DEFAULTS, ...goal })) };
}

async function fetchProgram(index, id) {
  const row = id && (await fetchRow(index.programs, id));
  if (!row) return undefined;
  return { ...row, id, groups: row.groups.map((group) => ({ ...GROUP_DEFAULTS, ...group })) };
}

const nameIndexes = new WeakMap();

// Returns every course's `id` and `name`, with Maps by normalized code and by unique title.
async function fetchNameIndex(index) {
  const rows = await fetchFile(index.courseNames);
  if (!nameIndexes.has(rows)) {
    const [all, byCode, byTitle] = [[], new Map(), new Map()];
    for (const [id, title, ...codes] of rows) {
      const course = { id, title, codes, name: formatCourseName(title, codes) };
      const titleKey = normalizeName(title);
      all.push(course);
      byTitle.set(titleKey, byTitle.has(titleKey) ? undefined : course);
      for (const code of codes) byCode.set(normalizeName(code), course);
    }
    nameIndexes.set(rows, { all, byCode, byTitle });
  }
  return nameIndexes.get(rows);
}

export const loadCourseNames = () => withIndex(fetchNameIndex);
export const loadJobSubjects = () => withIndex((index) => fetchFile(index.jobSubjects));

// Returns the course that a stored entry now is: one that has one of its codes or, for an entry
// that was stored without codes, its title.
async function findRenamedCourse(index, { id, name, snapshot }) {
  const { byCode, byTitle } = await fetchNameIndex(index);
  const words = name.split(" ");
  const titles = snapshot ? [] : [1, 2].map((start) => words.slice(start).join(" "));
  return [
    ...[id, ...(snapshot?.codes ?? [])].map((code) => byCode.get(normalizeName(code))),
    ...titles.map((title) => byTitle.get(normalizeName(title))),
  ].find(Boolean);
}

// Gives each course entry of `state` its current id and name, and marks those that are retired.
async function reconcileCourses(index, state) {
  const newIds = new Map();
  for (const listName of ["courses", "added", "removed", "placements"]) {
    const entries = [...state[listName].values()].map(async (entry) => {
      let course = await fetchCourse(index, newIds.get(entry.id) ?? entry.id);
      if (!course && !entry.retired) course = await findRenamedCourse(index, entry);
      if (!course) return listName === "courses" ? { ...entry, retired: true } : entry;
      newIds.set(entry.id, course.id);
      return { ...entry, id: course.id, name: course.name, retired: undefined };
    });
    state[listName] = new Map((await Promise.all(entries)).map((entry) => [entry.id, entry]));
  }
}

function takeSnapshot({ id, codes, credits, skills }, courses) {
  const { completed, superseded } = new Transcript([id], courses);
  const implies = [...completed].filter((other) => other !== id);
  return { codes, credits, skills, implies, supersedes: [...superseded.difference(completed)] };
}

function buildRetiredCourse({ id, name, snapshot = {} }, courses, catalog) {
  const { implies = [], ...fields } = snapshot;
  const rule = conjoinRules(implies.filter((other) => courses.has(other)));
  const size = snapshot.credits || catalog.typicalSize;
  return { ...COURSE_DEFAULTS, ...fields, id, name, title: name, size, rule, retired: true };
}

// Returns the alternatives of each goal whose routes hold an excluded, removed or hidden course.
function listNeededAlternatives(jobs, state, courses) {
  const barredIds = new Set([
    ...[...courses.values()].flatMap(({ exclusions }) => exclusions),
    ...state.removed.keys(),
    ...jobs.flatMap(({ hidden }) => hidden),
  ]);
  const isAtRisk = ({ course }) =>
    !findReachable([course], (id) => listNamedCourses(courses.get(id))).isDisjointFrom(barredIds);
  return jobs.flatMap(({ goals }) => goals.filter(isAtRisk).flatMap((goal) => goal.alternatives));
}

// Replaces each saved job of `state` that was renamed or merged with its successor.
async function reconcileJobs(index, state) {
  const entries = [...state.jobs.values()].map(
    async (entry) => (await fetchJob(index, entry.id)) ?? entry,
  );
  state.jobs = new Map((await Promise.all(entries)).map(({ id, name }) => [id, { id, name }]));
}

// Returns the `catalog`, `jobs`, `program` and `courses` of `state`, and updates `state` in place
// with current ids, names and snapshots. `jobIds` and `programId` replace the student's own, and
// `courseIds` are loaded too. A `programId` of null means the program of the first job with one.
export function loadPlanData(state, { jobIds, programId = state.program, courseIds = [] } = {}) {
  return withIndex(async (index) => {
    await Promise.all([reconcileJobs(index, state), reconcileCourses(index, state)]);
    const jobRequests = [...(jobIds ?? state.jobs.keys())].map((id) => fetchJob(index, id));
    const jobs = (await Promise.all(jobRequests)).filter(Boolean);
    const program = await fetchProgram(
      index,
      programId ?? jobs.find((job) => job.program)?.program,
    );

    const courses = new Map();
    const taken = [...state.courses.values()];
    const ids = [
      ...courseIds,
      ...taken.flatMap(({ id, retired, snapshot }) =>
        retired ? [...(snapshot?.implies ?? []), ...(snapshot?.supersedes ?? [])] : [id],
      ),
      ...state.added.keys(),
      ...state.placements.keys(),
      ...(program?.groups ?? []).flatMap(({ required }) => required),
      ...jobs.flatMap((job) => [
        ...job.goals.map(({ course }) => course),
        ...(job.program === program?.id ? job.electives : []),
      ]),
    ];
    await fetchCourseClosure(index, ids, courses);
    await fetchCourseClosure(index, listNeededAlternatives(jobs, state, courses), courses);
    // The best course for a subject that the plan lacks is only named, so it needs no full row.
    const subjectCourses = new Map(
      jobs
        .flatMap(({ subjects }) => subjects.filter(({ courseName }) => courseName))
        .map(({ course: id, courseName: name }) => [id, { id, name, title: name, codes: [] }]),
    );
    for (const entry of taken) {
      if (entry.retired) courses.set(entry.id, buildRetiredCourse(entry, courses, index.catalog));
      else entry.snapshot = takeSnapshot(courses.get(entry.id), courses);
    }
    return { catalog: index.catalog, jobs, program, courses, subjectCourses };
  });
}
