// The interest quiz: scores the answers, and ranks and filters the page's list of careers.
// Answers are kept only in the history entry, so Back and reload restore them.

import { createElement, formatMessage } from "./dom.js";
import { updateState } from "./page-state.js";

const PAGE_SIZE = 9, MAX_REASONS = 2, MAX_COMPARED = 3;
const MIN_CORRELATION = 0.3, PROGRAM_BONUS = 0.25, MIN_CAREER_INTEREST = 4;

const getElement = (id) => document.getElementById(id);
const computeMean = (values) => values.reduce((a, b) => a + b, 0) / values.length;

// Returns `values` centered and scaled to length 1, or null if they are all equal.
function normalizeScores(values) {
  const mean = computeMean(values), centered = values.map((value) => value - mean), length = Math.hypot(...centered);
  return length > 1e-9 ? centered.map((value) => value / length) : null;
}

// Returns the indices of the positive `values`, largest first.
function rankPositive(values) {
  return [...values.keys()].filter((index) => values[index] > 1e-9).sort((a, b) => values[b] - values[a]);
}

function attachQuiz(quiz) {
  const filters = getElement("career-filters"), section = getElement("matches"), list = getElement("match-list");
  const questions = [...quiz.querySelectorAll("fieldset")], types = [...getElement("strongest").children];
  const careers = [...document.querySelectorAll("#types [data-interests]")];
  let { limit = PAGE_SIZE, isSubmitted = false } = history.state?.quiz ?? {};

  // Returns the mean answer for each type. An unanswered question counts as "Maybe".
  function scoreAnswers() {
    return types.map((_, type) => computeMean(questions.filter((question) => +question.dataset.type === type)
      .map((question) => +(question.querySelector(":checked")?.value ?? 1))));
  }

  // Ranks by Pearson's correlation, so the shape of the answers matters and their level does not.
  function rankCareers(profile, likedTypes) {
    const { years, pay, field } = Object.fromEntries(new FormData(filters));
    return careers.flatMap((element) => {
      const data = element.dataset, interests = data.interests.split(" ").map(Number);
      if ((years && !(+data.years <= years)) || (pay && !(+data.pay >= pay)) || (field && data.field !== field)) return [];
      const products = (normalizeScores(interests) ?? []).map((value, type) => value * profile[type]);
      const correlation = products.reduce((a, b) => a + b, 0);
      const reasons = rankPositive(products).filter((type) => likedTypes.includes(type) && interests[type] >= MIN_CAREER_INTEREST);
      if (correlation < MIN_CORRELATION || !reasons.length) return [];
      return { element, reasons, score: correlation + PROGRAM_BONUS * ("program" in data) };
    }).sort((a, b) => b.score - a.score);
  }

  function renderMatch({ element, reasons }) {
    const item = element.cloneNode(true);
    const text = reasons.slice(0, MAX_REASONS).map((type) => types[type].dataset.reason).join(" ");
    item.querySelector(".facts").before(createElement("p", { className: "fit" }, text));
    return item;
  }

  function renderMatches(profile) {
    // A type is liked if it is the favorite, or above both the student's mean and "Maybe".
    const scores = scoreAnswers(), likedTypes = rankPositive(profile).filter((type) => scores[type] > 1 || scores[type] === Math.max(...scores));
    const strongest = likedTypes.slice(0, 3), matches = rankCareers(profile, likedTypes), shown = matches.slice(0, limit);
    types.forEach((element, type) => (element.hidden = !strongest.includes(type)));
    getElement("strongest").append(...strongest.map((type) => types[type]));
    list.replaceChildren(...shown.map(renderMatch));
    const status = filters.querySelector("[role=status]");
    status.textContent = formatMessage(status.dataset[matches.length ? "some" : "none"], { count: shown.length, total: matches.length });
    getElement("more-matches").hidden = matches.length <= limit;
    const compareLink = getElement("compare-matches");
    compareLink.hidden = matches.length < 2;
    compareLink.search = new URLSearchParams(matches.slice(0, MAX_COMPARED).map(({ element }) => ["career", element.dataset.slug]));
  }

  function updatePage() {
    const count = quiz.querySelectorAll(":checked").length, progress = getElement("progress"), notice = getElement("quiz-problem");
    progress.textContent = formatMessage(progress.dataset.text, { count, total: questions.length });
    const profile = normalizeScores(scoreAnswers());
    const problem = count < questions.length / 2 ? "incomplete" : profile ? "" : "uniform";
    notice.hidden = !(isSubmitted && problem);
    notice.textContent = notice.hidden ? "" : notice.dataset[problem];
    section.hidden = !isSubmitted || Boolean(problem);
    if (!section.hidden) renderMatches(profile);
    updateState({ quiz: { values: [...new FormData(quiz), ...new FormData(filters)], limit, isSubmitted } });
  }

  for (const [name, value] of history.state?.quiz?.values ?? []) {
    const control = quiz.elements[name] ?? filters.elements[name];
    if (control) control.value = value;
  }
  for (const form of [quiz, filters]) {
    form.addEventListener("change", () => {
      limit = PAGE_SIZE;
      updatePage();
    });
  }
  quiz.addEventListener("submit", (event) => {
    event.preventDefault();
    isSubmitted = true;
    updatePage();
    if (section.hidden) return;
    section.querySelector("h2").focus({ preventScroll: true });
    section.scrollIntoView();
  });
  quiz.addEventListener("reset", () => {
    isSubmitted = false;
    filters.reset();
    setTimeout(updatePage); // the controls are reset after this event
    quiz.querySelector("input").focus();
  });
  getElement("more-matches").addEventListener("click", () => {
    const previousCount = list.children.length;
    limit += 2 * PAGE_SIZE;
    updatePage();
    list.children[previousCount].querySelector("a").focus();
  });
  updatePage();
}

if (getElement("quiz")) attachQuiz(getElement("quiz"));
