// Keeps the student's state in localStorage, in step with other tabs, with undo and redo.

import {
  FormatError,
  VersionError,
  describeInputs,
  parseState,
  readState,
  releaseSchedule,
  serializeState,
} from "./student-state.js";

export const siteRoot = new URL("..", import.meta.url);
const STORAGE_KEY = `syllabridge:${siteRoot.pathname}`; // several sites may share one origin

let state = readState();
let storedText = null;
const listeners = [];
export const undoStack = [];
export const redoStack = [];

// Why changes last only as long as this page: "blocked", "newer", or "" while they are saved.
export let storageError = "";

// Reads the stored state if another page has changed it, which invalidates the undo history.
function loadState() {
  if (storageError) return;
  try {
    const text = localStorage.getItem(STORAGE_KEY);
    if (text === storedText) return;
    undoStack.length = redoStack.length = 0;
    storedText = text;
    state = text ? parseState(text) : readState();
  } catch (error) {
    if (error instanceof VersionError) storageError = "newer";
    else if (!(error instanceof FormatError)) storageError = "blocked";
  }
}

function saveState() {
  if (storageError) return;
  try {
    const text = serializeState(state);
    const isBlank = text === serializeState(readState());
    if (isBlank) localStorage.removeItem(STORAGE_KEY);
    else localStorage.setItem(STORAGE_KEY, text);
    storedText = isBlank ? null : text;
  } catch {
    storageError = "blocked";
  }
}

function notifyListeners() {
  for (const listener of listeners) listener(state);
}

export const getState = () => state;

// Calls `listener` now, and after each change in any tab.
export function subscribe(listener) {
  listeners.push(listener);
  listener(state);
}

// Applies `edit` to a copy of the stored state, as one undoable change.
export function updateState(edit) {
  loadState();
  const previous = state;
  state = parseState(serializeState(previous));
  edit(state);
  if (previous.frozen && describeInputs(state) !== describeInputs(previous)) releaseSchedule(state);
  if (state.ratings.size && !state.learner) {
    const bytes = crypto.getRandomValues(new Uint8Array(12));
    state.learner = `l${[...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
  }
  if (serializeState(state) !== serializeState(previous)) {
    undoStack.push(previous);
    redoStack.length = 0;
    saveState();
  }
  notifyListeners();
}

// Stores what `loadPlanData` corrected in `reconciled`, unless the state has changed since.
export function saveReconciledState(reconciled) {
  loadState();
  if (reconciled === state && storedText && serializeState(state) !== storedText) saveState();
}

function restoreState(sourceStack, targetStack) {
  loadState();
  if (sourceStack.length) {
    targetStack.push(state);
    state = sourceStack.pop();
    saveState();
  }
  notifyListeners();
}

export const undoChange = () => restoreState(undoStack, redoStack);
export const redoChange = () => restoreState(redoStack, undoStack);

function refreshState() {
  loadState();
  notifyListeners();
}

addEventListener("storage", ({ key }) => (key ?? STORAGE_KEY) === STORAGE_KEY && refreshState());
addEventListener("pageshow", ({ persisted }) => persisted && refreshState());
loadState();
