// Keeps a page's open <details> elements and scroll position in its history entry, so that Back
// and reload restore them. On a wide screen a first visit opens those marked data-open-when-wide.

const SAVE_DELAY = 150; // in milliseconds; browsers limit the rate of replaceState

const listDetails = () => [...document.querySelectorAll("main details")];
const getKey = (details) => details.id || details.querySelector("summary").textContent;
let saveTimer;

export function updateState(values) {
  history.replaceState({ ...history.state, ...values }, "");
}

function saveState() {
  clearTimeout(saveTimer);
  const allDetails = listDetails();
  if (!allDetails.length) return;
  updateState({ openDetails: allDetails.filter(({ open }) => open).map(getKey), scrollTop: scrollY });
}

function restoreState() {
  const { openDetails, scrollTop } = history.state ?? {};
  const isWide = matchMedia("(min-width: 56rem)").matches;
  for (const details of listDetails()) {
    if (openDetails) details.open = openDetails.includes(getKey(details));
    else if (isWide && "openWhenWide" in details.dataset) details.open = true;
  }
  if (openDetails) return scrollTop;
  const target = document.getElementById(location.hash.slice(1));
  if (!target?.closest("details")) return;
  target.closest("details").open = true;
  target.scrollIntoView();
}

function scheduleSave() {
  clearTimeout(saveTimer);
  saveTimer = setTimeout(saveState, SAVE_DELAY);
}

restoreState();
// The browser restores the scroll position itself, except of content that a script inserts.
document.addEventListener("syllabridge:job", () => {
  const scrollTop = restoreState();
  if (scrollTop) requestAnimationFrame(() => scrollTo(0, scrollTop));
});
document.addEventListener("toggle", saveState, true);
document.addEventListener("click", ({ target }) => target.closest("a") && saveState(), true);
addEventListener("scroll", scheduleSave, { passive: true });
addEventListener("popstate", () => clearTimeout(saveTimer));
