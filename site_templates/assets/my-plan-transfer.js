// The ways in which a plan leaves the browser and comes back: a link, files, and ratings.

import { describeProblem, getGroupName, listChecks, listReasons } from "./my-plan-text.js";
import { createElement, formatMessage, formatTerm } from "./student-dom.js";
import {
  FormatError,
  freezeSchedule,
  parseState,
  readState,
  serializeState,
} from "./student-state.js";
import { siteRoot } from "./student-store.js";

const MAX_FILE_BYTES = 2_000_000;
const MAX_LINK_LENGTH = 30_000;
const SEND_TIMEOUT_MS = 20_000;
const REVOKE_DELAY_MS = 60_000;

const transformBytes = (bytes, stream) =>
  new Response(new Blob([bytes]).stream().pipeThrough(stream));

// The frozen schedule goes in the URL fragment, which no server receives. Ratings stay out, and so
// does what the site's data restores: the names and snapshots of current courses.
export async function encodeLink(plan) {
  const state = {
    ...parseState(serializeState(plan.context.state)),
    ratings: new Map(),
    learner: "",
  };
  freezeSchedule(state, plan);
  state.program = plan.context.program?.id ?? "";
  for (const listName of ["courses", "added", "removed", "placements"]) {
    for (const entry of state[listName].values()) {
      const isCurrent = plan.context.courses.has(entry.id) && !entry.retired;
      if (isCurrent)
        state[listName].set(entry.id, { ...entry, name: undefined, snapshot: undefined });
    }
  }
  const buffer = await transformBytes(
    serializeState(state),
    new CompressionStream("deflate"),
  ).arrayBuffer();
  const base64 = btoa(String.fromCharCode(...new Uint8Array(buffer)));
  const payload = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${siteRoot}my-plan/#plan=${payload}&v=2`;
}

// Returns the state in a link's fragment, or undefined if it has none. It throws unless the link
// is complete: the version comes last, and the compressed data has a checksum.
export async function decodeLink(hash) {
  if (!hash.includes("=")) return undefined;
  const fields = new URLSearchParams(hash.slice(1));
  if (fields.get("v") === "1") {
    const readIds = (listName) => (fields.get(listName) ?? "").split("_").map((id) => ({ id }));
    const lists = Object.fromEntries(
      ["courses", "skills", "jobs"].map((name) => [name, readIds(name)]),
    );
    return readState({
      ...JSON.parse(serializeState(readState())),
      ...lists,
      level: fields.get("level"),
    });
  }
  if (fields.get("v") !== "2" || hash.length > MAX_LINK_LENGTH) throw new FormatError();
  const binary = atob(fields.get("plan").replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  return parseState(await transformBytes(bytes, new DecompressionStream("deflate")).text());
}

export async function readBackup(file) {
  if (file.size > MAX_FILE_BYTES) throw new FormatError();
  return parseState(await file.text());
}

export function downloadFile(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  createElement("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_DELAY_MS);
}

// As text/csv_output.py does, this prefixes a cell that a spreadsheet would evaluate.
function formatCell(value = "") {
  const text = String(value).replace(/^(?=\s*[=+@-])/, "'");
  const escaped = text.replaceAll('"', '""');
  return /[",\r\n]/.test(text) ? `"${escaped}"` : text;
}

// Returns one row for each taken course, planned course and open slot.
export function formatScheduleCsv(plan) {
  const { courses, state } = plan.context;
  const listCells = ({ codes, title, credits }) => [codes[0], title, credits || ""];
  const rows = [
    ["term", "code", "title", "credits", "status", "serves", "check"].map((name) =>
      formatMessage(`csv-${name}`),
    ),
    ...[...state.courses.values()].map(({ id, status }) => [
      "",
      ...listCells(courses.get(id)),
      formatMessage(status),
      "",
      "",
    ]),
    ...plan.terms.flatMap(({ term, steps, slots }) => [
      ...steps.map((step) => [
        formatTerm(term),
        ...listCells(step.course),
        formatMessage("planned"),
        listReasons(step, plan).join(" "),
        [
          ...step.problems.map((problem) => describeProblem(problem, plan)),
          ...listChecks(step),
        ].join(" "),
      ]),
      ...slots.map(({ group, credits }) => [
        formatTerm(term),
        "",
        getGroupName(group),
        credits || "",
        formatMessage("open"),
        "",
        "",
      ]),
    ]),
  ];
  const lines = rows.map((row) => row.map(formatCell).join(","));
  return `\ufeff${lines.join("\r\n")}\r\n`;
}

// User, item, rating and Unix time, as in MovieLens. No id needs quoting.
export function formatRatingsCsv({ learner, ratings }) {
  const rows = [...ratings.values()].map(({ id, stars, time }) => [learner, id, stars, time]);
  return `${["learner,course,rating,time", ...rows].join("\n")}\n`;
}

// Returns whether the server at `url` confirmed that it received `body`.
export async function postRatings(url, body) {
  const signal = AbortSignal.timeout(SEND_TIMEOUT_MS);
  const options = {
    method: "POST",
    credentials: "omit",
    referrerPolicy: "no-referrer",
    signal,
    body,
  };
  return fetch(url, options).then(
    ({ ok }) => ok,
    () => false,
  );
}
