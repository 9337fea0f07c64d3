// The stylesheet shows the level in the URL fragment. This script sets aria-current on its tab,
// and switches levels without scrolling.

const tabs = [...document.querySelectorAll(".levels .tabs a")];

function markCurrentTab() {
  const current = tabs.find((tab) => tab.hash === location.hash) ?? tabs[0];
  for (const tab of tabs) tab.ariaCurrent = tab === current ? "true" : null;
}

for (const tab of tabs) {
  tab.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const top = scrollY;
    location.replace(tab.hash);
    scrollTo(0, top);
    tab.focus({ preventScroll: true });
  });
}

addEventListener("hashchange", markCurrentTab);
markCurrentTab();
