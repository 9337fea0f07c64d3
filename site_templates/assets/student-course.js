// On a course's page: whether the student took it or plans it, and their rating.

import { createLoader, createToggle } from "./student-controls.js";
import { createElement, formatMessage, select } from "./student-dom.js";
import { subscribe, updateState } from "./student-store.js";

const entry = {
  id: select(".hero [data-course]").dataset.course,
  name: select("h1").textContent.trim(),
};

const radioButtons = [1, 2, 3, 4, 5].map((stars) =>
  createElement("input", {
    type: "radio",
    name: "stars",
    value: stars,
    ariaLabel: formatMessage("stars", { count: stars }),
    onchange() {
      const time = Math.floor(Date.now() / 1000);
      updateState((state) => state.ratings.set(entry.id, { ...entry, stars, time }));
    },
  }),
);

const removeButton = createElement(
  "button",
  { type: "button", className: "quiet" },
  formatMessage("remove-rating"),
);
removeButton.onclick = () => {
  updateState((state) => state.ratings.delete(entry.id));
  radioButtons[0].focus();
};

const ratingLabel = formatMessage("rating");
select(".yours").append(
  createToggle("courses", entry, formatMessage("taken")),
  createToggle("added", entry, formatMessage("add")),
  createElement(
    "span",
    { className: "stars", role: "radiogroup", ariaLabel: ratingLabel },
    ratingLabel,
    radioButtons,
  ),
  removeButton,
);

// Loading a taken course's row stores its snapshot.
const storeSnapshots = createLoader(() => {}, { jobIds: [], programId: "" });

subscribe((state) => {
  const stars = state.ratings.get(entry.id)?.stars;
  for (const button of radioButtons) button.checked = Number(button.value) === stars;
  removeButton.hidden = !stars;
  const taken = state.courses.get(entry.id);
  if (taken && !taken.snapshot) storeSnapshots(state);
});
