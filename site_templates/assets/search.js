// The search loader on every page. It imports the rest when a search box is first used.

for (const form of document.querySelectorAll("form.search")) {
  const input = form.elements.q, panel = form.querySelector(".found");
  const errorNotice = form.querySelector("template").content.querySelector(".failed");
  panel.prepend(errorNotice);
  // The history entry keeps the text for Back and reload. The search page keeps it in its URL.
  if (form.dataset.search !== "page") {
    input.value ||= history.state?.[form.className] ?? "";
    input.addEventListener("input", () => history.replaceState({ ...history.state, [form.className]: input.value }, ""));
  }
  let loadPromise;
  const loadSearch = () => {
    loadPromise ??= import("./search-box.js").then(
      (module) => module.attachSearch(form, errorNotice),
      // A rebuild has replaced the script, or the network is down.
      () => (panel.hidden = errorNotice.hidden = false),
    );
  };
  input.addEventListener("focus", loadSearch);
  input.addEventListener("input", loadSearch);
  if (form.dataset.search || input === document.activeElement) loadSearch();
}

addEventListener("keydown", (event) => {
  if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  const input = [...document.querySelectorAll("form.search [name=q]")].at(-1);
  input?.focus();
  input?.select();
});
