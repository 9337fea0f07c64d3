// Counts courses toward a program's requirements and a career's core subjects. Pure.

const EPSILON = 1e-9;

// Course codes and titles compare by their letters and digits, so "bio-210" equals "BIO 210".
export const normalizeName = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}+#.]|(?<!\d)\.|\.(?!\d)/gu, "");

// Returns "taken", "in-progress", "behind", "planned" or "open" for the course `id`.
function getCourseProgress(id, { state, transcript }, plannedIds) {
  if (transcript.taken.has(id)) return state.courses.get(id).status;
  if (plannedIds.has(id)) return "planned";
  return transcript.completed.has(id) ? "behind" : "open";
}

// Returns the program's groups, each with the `items` that count toward it and the `slots` that
// are left. A course counts toward one group: a required one, or else the narrowest choice.
export function allocateRequirements(context, plannedIds) {
  const { courses, program, state, transcript } = context;
  const countedIds = new Set();
  const countCourse = (id) => {
    countedIds.add(id);
    return { id, status: getCourseProgress(id, context, plannedIds) };
  };
  // The programs table may still name a retired course that the student has taken.
  const findRetiredCourse = (text) =>
    [...transcript.taken].find((id) => {
      const { codes, name, retired } = courses.get(id);
      return retired && [name, ...codes].some((each) => isNamedBy(text, each));
    });
  const groups = (program?.groups ?? []).map((group, index) => ({
    ...group,
    key: `${program.id}/${index}/${group.name}`,
    slots: [],
    items: [
      ...group.required.filter((id) => !countedIds.has(id)).map(countCourse),
      ...group.missing.map((text) => {
        const id = findRetiredCourse(text);
        return id ? countCourse(id) : { text, status: "missing" };
      }),
    ],
  }));

  const candidateIds = [...transcript.taken.union(transcript.completed).union(plannedIds)];
  const getSpareCount = ({ options, count, isFree }) =>
    isFree ? Number.MAX_VALUE : options.length - (count ?? 0);
  const choices = groups.filter(({ hasChoice }) => hasChoice);
  for (const group of choices.sort((a, b) => getSpareCount(a) - getSpareCount(b))) {
    const options = new Set([...group.options, ...group.missingOptions.map(findRetiredCourse)]);
    const isOption = (id) =>
      options.has(id) ||
      state.added.get(id)?.slot === group.key ||
      (group.isFree && (transcript.taken.has(id) || plannedIds.has(id)));
    let remaining = group.count ?? group.credits ?? Infinity;
    for (const id of candidateIds) {
      if (remaining <= EPSILON) break;
      if (countedIds.has(id) || !isOption(id)) continue;
      group.items.push(countCourse(id));
      remaining -= group.count === undefined ? courses.get(id).credits : 1;
    }
    group.isCountUnknown = remaining === Infinity;
    if (!group.isCountUnknown) addSlots(group, remaining, context);
  }
  return groups;
}

const isNamedBy = (text, name) =>
  normalizeName(text) === normalizeName(name) || text.startsWith(`${name} `);

// Adds one slot for each course that `remaining` stands for, unless the student marked it as done.
function addSlots(group, remaining, { catalog, state }) {
  if (remaining <= EPSILON) return;
  const isInCredits = group.count === undefined;
  const count = isInCredits ? Math.max(Math.round(remaining / catalog.typicalSize), 1) : remaining;
  const credits = isInCredits ? remaining / count : 0;
  for (let index = 0; index < count; index++) {
    const key = `${group.key}/${index}`;
    if (state.filledSlots.includes(key)) group.items.push({ key, status: "reported" });
    else group.slots.push({ key, group, credits, size: credits || catalog.typicalSize });
  }
}

// Returns each subject of `job` with its `status`, and the course `id` that gives that status.
export function measureSubjects(job, context, plannedIds) {
  const { courses, state, transcript } = context;
  const candidateIds = [...transcript.taken.union(transcript.completed).union(plannedIds)];
  return job.subjects.map(({ skill, name, course }) => {
    const id = candidateIds.find((each) => courses.get(each).skills.includes(skill));
    if (id) return { name, id, status: getCourseProgress(id, context, plannedIds) };
    if (state.skills.has(skill)) return { name, status: "known" };
    if (transcript.supersededSkills.has(skill)) return { name, status: "behind" };
    return { name, id: course, status: course ? "open" : "untaught" };
  });
}

export const isDone = ({ status }) => ["taken", "behind", "known", "reported"].includes(status);
export const isPlanned = ({ status }) => ["in-progress", "planned"].includes(status);
