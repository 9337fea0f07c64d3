// On a skill's page: whether the student knows it, their level, and what is behind them.

import {
  createLevelMenu,
  createLoader,
  createToggle,
  getLinkStatus,
  getLinkedId,
  reorderChildren,
  setStatusTag,
} from "./student-controls.js";
import { formatMessage, select, selectAll } from "./student-dom.js";
import { Transcript } from "./student-rules.js";
import { subscribe } from "./student-store.js";

const entry = {
  id: select(".hero [data-skill]").dataset.skill,
  name: select("h1").textContent.trim(),
};
select(".yours").append(createToggle("skills", entry, formatMessage("know")), createLevelMenu());

const lists = selectAll("#prerequisites .rows, .levels .rows, #courses .rows").map((list) => ({
  list,
  rows: [...list.children].map((item) => ({ item, link: select("a", item) })),
}));
const courseIds = lists.flatMap(({ rows }) =>
  rows.flatMap(({ link }) => (link && getLinkedId(link, "courses")) ?? []),
);

// The stylesheet shows the level in the URL fragment. One that the page was opened with stays.
let shownLevel = location.hash ? undefined : "";

function showLevel({ level }) {
  if (shownLevel !== undefined && level !== shownLevel) {
    const [top, focused] = [scrollY, document.activeElement];
    location.replace(`#${level.toLowerCase() || "any-level"}`);
    scrollTo(0, top);
    focused.focus({ preventScroll: true });
  }
  shownLevel = level;
}

function renderLists(state, { courses } = { courses: new Map() }) {
  const transcript = new Transcript(state.courses.keys(), courses, state.declinedChoices);
  for (const { list, rows } of lists) {
    const ranked = rows.map(({ item, link }) => {
      const status = link ? getLinkStatus(link, state, transcript, courses) : "";
      if (link) setStatusTag(link, status);
      return { item, rank: Number(Boolean(status)) };
    });
    reorderChildren(
      list,
      ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item),
    );
  }
}

subscribe(showLevel);
subscribe(createLoader(renderLists, { jobIds: [], programId: "", courseIds }));
