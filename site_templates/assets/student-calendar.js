// Numbers the terms. A term is four times its calendar year plus its season's index. Pure.

const SEASONS = ["Winter", "Spring", "Summer", "Fall"];
export const TERMS_PER_YEAR = SEASONS.length;

export const getSeason = (term) => SEASONS[term % TERMS_PER_YEAR];
export const getYear = (term) => Math.floor(term / TERMS_PER_YEAR);
export const isTerm = (value) =>
  Number.isInteger(value) && getYear(value) >= 2000 && getYear(value) < 2200;

// Returns the terms from `firstTerm` through `lastTerm` that are in one of `seasons`.
export function listTerms(firstTerm, lastTerm, seasons) {
  const terms = Array.from({ length: lastTerm - firstTerm + 1 }, (_, index) => firstTerm + index);
  return terms.filter((term) => seasons.includes(getSeason(term)));
}

// Returns the first regular term that starts after `date`.
export function findNextTerm(date, { regularSeasons }) {
  const hasQuarters = regularSeasons.includes("Winter");
  const startMonths = { Winter: 0, Spring: hasQuarters ? 3 : 0, Fall: 8 };
  const firstTerm = date.getFullYear() * TERMS_PER_YEAR;
  return listTerms(firstTerm, firstTerm + 2 * TERMS_PER_YEAR, regularSeasons).find(
    (term) => new Date(getYear(term), startMonths[getSeason(term)]) > date,
  );
}

// Returns the regular term at `position`, where 0 is the first one from `startTerm`.
export function getRegularTerm(position, startTerm, { regularSeasons }) {
  const terms = listTerms(startTerm, startTerm + TERMS_PER_YEAR - 1, regularSeasons);
  return terms[position % terms.length] + TERMS_PER_YEAR * Math.floor(position / terms.length);
}

export const isOffered = (course, term) =>
  !course.seasons.length || course.seasons.includes(getSeason(term));

// Returns the seasons that offer all of the course rows `group`.
export const listSharedSeasons = (group) =>
  SEASONS.filter((_, term) => group.every((course) => isOffered(course, term)));
