// Recognizes courses in a pasted transcript or list. Pure.

import { normalizeName } from "./student-progress.js";

const MAX_CODE_WORD_COUNT = 3;
const WORD = /[\p{L}\p{N}+#&]+(?:[.:-][\p{L}\p{N}]+)*/gu;
const LIST_SEPARATOR = /^\s*(?:[,/&]|,?\s*\band\b)\s*$/i;
const CODE_PATTERN = /\b\p{Lu}{2,8}[ -]?\d{2,4}\p{Lu}?\b(?!\.\d)/gu;
const TERM_HEADING = /\b(?:fall|winter|spring|summer|autumn)\W+(?:\w+\W+)?\d{4}\b/i;
const IN_PROGRESS = /\b(?:in[ -]progress|currently enrolled)\b/i;
const IN_PROGRESS_GRADE = /(?:^|[\s,|(])IP(?:$|[\s,|)])/;
const FAILING_GRADE =
  /(?:^|[\s,|(])(?:F|W|W[FPU]|NP|NC|U|AU|INC|[Ww]ithdrawn|[Ff]ailed)(?:$|[\s,|)])/;

// Returns each code in `line` as its `course`, with its `start` and `end` offsets. In a list such
// as "MTH 101, 102", a bare number takes the preceding subject.
function findCodes(line, byCode) {
  const words = [...line.matchAll(WORD)];
  const matches = [];
  for (let index = 0; index < words.length; index++) {
    const start = words[index].index;
    for (let count = MAX_CODE_WORD_COUNT; count > 0; count--) {
      const lastWord = words[index + count - 1];
      if (!lastWord) continue;
      const end = lastWord.index + lastWord[0].length;
      const previous = matches.at(-1);
      const isListed =
        previous && count === 1 && LIST_SEPARATOR.test(line.slice(previous.end, start));
      const text = line.slice(start, end);
      const keys = [text, ...(isListed ? [previous.subject + text] : [])].map(normalizeName);
      const key = keys.find((each) => byCode.has(each));
      if (!key) continue;
      matches.push({ course: byCode.get(key), subject: key.replace(/\d.*/, ""), start, end });
      index += count - 1;
      break;
    }
  }
  return matches;
}

function readStatus(text, { title }, sectionStatus) {
  const rest = text.toLowerCase().includes(title.toLowerCase())
    ? text.slice(text.toLowerCase().indexOf(title.toLowerCase()) + title.length)
    : text;
  if (FAILING_GRADE.test(rest)) return "failed";
  return IN_PROGRESS.test(rest) || IN_PROGRESS_GRADE.test(rest) ? "in-progress" : sectionStatus;
}

// Returns the `courses` in `text`, each "taken", "in-progress" or "failed", and the `unknown` codes.
// `names` is from `loadCourseNames`. Of several attempts at a course, a passed one counts.
export function recognizeCourses(text, { byCode, byTitle }) {
  const courses = new Map();
  const unknown = new Set();
  let sectionStatus = "taken";
  const addCourse = (course, status) => {
    const earlier = courses.get(course.id)?.status;
    if (!earlier || earlier === "failed") courses.set(course.id, { ...course, status });
  };
  const findByTitle = (part) => byTitle.get(normalizeName(part));

  for (const line of text.split(/[\r\n]+/)) {
    const matches = findCodes(line, byCode);
    matches.forEach(({ course, end }, index) => {
      addCourse(
        course,
        readStatus(line.slice(end, matches[index + 1]?.start), course, sectionStatus),
      );
    });
    // A title may contain commas, so the whole line is tried before its parts.
    const parts = findByTitle(line) ? [line] : line.split(/[,;\t]/);
    const hasOneCode = matches.length === 1 && !line.slice(0, matches[0].start).trim();
    const titled = hasOneCode ? [] : parts.map(findByTitle).filter(Boolean);
    for (const course of titled) addCourse(course, sectionStatus);

    for (const { 0: code, index } of line.matchAll(CODE_PATTERN)) {
      const isKnown = matches.some(({ start, end }) => start <= index && index < end);
      if (!isKnown && !TERM_HEADING.test(code)) unknown.add(code);
    }
    if (
      !matches.length &&
      !titled.length &&
      !line.match(CODE_PATTERN)?.some((code) => unknown.has(code))
    ) {
      if (IN_PROGRESS.test(line)) sectionStatus = "in-progress";
      else if (/\b(?:completed|transfer|institution)\b/i.test(line)) sectionStatus = "taken";
    }
  }
  return { courses: [...courses.values()], unknown: [...unknown] };
}

// Returns the courses whose code or title has every word of `query`, an exact code first.
export function searchCourses(query, { all, byCode }) {
  const words = query.split(/\s+/).map(normalizeName).filter(Boolean);
  const matches = all.filter((course) => {
    course.searchText ??= normalizeName([...course.codes, course.title].join(" "));
    return words.every((word) => course.searchText.includes(word));
  });
  return [...new Set([byCode.get(normalizeName(query)), ...matches].filter(Boolean))];
}
