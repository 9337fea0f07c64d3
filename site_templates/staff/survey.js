// Takes a participant through the survey one screen at a time, saving each answer as it is given.

const VERSION = 1; // of the saved progress and of the answer file
const getElement = (id) => document.getElementById(id);
const data = JSON.parse(getElement("data").textContent);
const storageKey = `syllabridge-survey:${data.survey}`;
let state = loadState() ?? createState();

function createState() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  const participant = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const answers = { consent: false, background: {}, topic: "", ratings: {}, agreement: {} };
  return { version: VERSION, participant, step: 0, draws: {}, submission: null, ...answers };
}

function loadState() {
  try {
    const saved = JSON.parse(localStorage.getItem(storageKey));
    return saved?.version === VERSION ? { ...createState(), ...saved } : null;
  } catch {
    return null;
  }
}

function saveState() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(state));
  } catch {
    getElement("unsaved").hidden = false;
  }
}

// Return the keys of `items` in a random order that is stored, so a reload does not change it.
function shuffleKeys(items) {
  const ids = Object.keys(items);
  for (const id of ids) state.draws[id] ??= Math.random();
  return ids.sort((one, other) => state.draws[one] - state.draws[other]);
}

// Clone the template `id`, and set the text of each data-part element named in `texts`.
function cloneTemplate(id, texts = {}) {
  const node = getElement(id).content.cloneNode(true);
  const parts = {};
  for (const part of node.querySelectorAll("[data-part]")) parts[part.dataset.part] = part;
  for (const [name, text] of Object.entries(texts)) parts[name].textContent = text;
  return { node, parts };
}

// Initialize the inputs in `node` from `answers`, and write each change back to it.
function bindInputs(node, answers, readValue = (input) => input.value) {
  for (const input of node.querySelectorAll("input")) {
    if (input.type === "text") input.value = answers[input.name] ?? "";
    else if (input.type === "checkbox") input.checked = answers[input.name];
    else input.checked = answers[input.name] === readValue(input);
    input.addEventListener("input", () => {
      answers[input.name] = input.type === "checkbox" ? input.checked : readValue(input);
      saveState();
    });
  }
  return node;
}

function renderQuestion(scale, text, answers, id) {
  const { node } = cloneTemplate(scale);
  node.querySelector("legend").textContent = text;
  for (const input of node.querySelectorAll("input")) input.name = id;
  return bindInputs(node, answers, (input) => Number(input.value));
}

function renderCourseScreen(topic, id, progress) {
  const { name, description, explanations } = topic.courses[id];
  const { node, parts } = cloneTemplate("course", { progress, name, description });
  const questionText = `${parts.questions.dataset.relevance} “${topic.name}”?`;
  parts.questions.append(renderQuestion("relevance", questionText, state.ratings, id));
  for (const explanationId of shuffleKeys(explanations)) {
    const quote = cloneTemplate("explanation", { text: explanations[explanationId] });
    const scale = renderQuestion("quality", "How good is this explanation?", state.ratings, explanationId);
    quote.parts.text.id = `why-${explanationId}`;
    scale.querySelector("fieldset").setAttribute("aria-describedby", quote.parts.text.id);
    parts.questions.append(quote.node, scale);
  }
  return node;
}

function renderListScreen(topic, id, progress, label) {
  const { node, parts } = cloneTemplate("list", { progress, name: `List ${label} for “${topic.name}”` });
  for (const [course, explanationId] of topic.lists[id]) {
    const { name, explanations } = topic.courses[course];
    parts.courses.append(cloneTemplate("listed", { name, text: explanations[explanationId] }).node);
  }
  const answers = (state.agreement[id] ??= {});
  for (const statement of shuffleKeys(data.statements)) {
    parts.questions.append(renderQuestion("agreement", data.statements[statement], answers, statement));
  }
  return node;
}

// Include only the answers for the selected `topic`, and no data about the device or its user.
function serializeAnswers(topic, saved = new Date().toISOString()) {
  const pickEntries = (from, ids) => Object.fromEntries(ids.map((id) => [id, from[id]]));
  const ratedIds = Object.entries(topic.courses).flatMap(([id, course]) => [id, ...Object.keys(course.explanations)]);
  return JSON.stringify({
    format: data.format,
    version: VERSION,
    survey: data.survey,
    participant: state.participant,
    consent: state.consent,
    saved,
    topic: topic.name,
    background: Object.fromEntries(Object.entries(state.background).filter(([, answer]) => answer.trim())),
    ratings: pickEntries(state.ratings, ratedIds),
    agreement: pickEntries(state.agreement, Object.keys(topic.lists)),
  });
}

// A participant's latest answers replace the earlier ones, even if they rate another topic.
function renderTopicScreen() {
  const { node, parts } = cloneTemplate("topic");
  const submittedTopic = state.submission?.topic;
  if (submittedTopic) {
    parts.submittedTopic.textContent = submittedTopic;
    parts.replacement.hidden = false;
    const question = `${parts.replacement.textContent} Continue?`;
    node.querySelector("fieldset").addEventListener("click", (event) => {
      const isReplacement = event.target.name && state.topic === submittedTopic && event.target.value !== submittedTopic;
      if (isReplacement && !confirm(question)) event.preventDefault();
    });
  }
  return bindInputs(node, state);
}

// Return "unsent", "sent", "downloaded", or "changed" if the answers differ from those submitted.
function getSubmissionStatus(topic) {
  if (!state.submission) return "unsent";
  return state.submission.answers === serializeAnswers(topic, "") ? state.submission.method : "changed";
}

function renderFinishScreen(topic) {
  const { node, parts } = cloneTemplate("finish");
  const showStatus = () => {
    const status = getSubmissionStatus(topic);
    parts.status.textContent = parts.status.dataset[status];
    parts.heading.textContent = status === "sent" ? "Thank you" : "One last step";
  };
  const recordSubmission = (method) => {
    if (getSubmissionStatus(topic) === "sent") return; // a later download is only a copy
    state.submission = { method, topic: topic.name, answers: serializeAnswers(topic, "") };
    saveState();
    showStatus();
  };
  showStatus();
  parts.download.addEventListener("click", () => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([serializeAnswers(topic)], { type: "application/json" }));
    link.download = `answers-${state.participant.slice(0, 8)}.json`;
    link.click();
    recordSubmission("downloaded");
  });
  parts.send?.addEventListener("click", () => {
    const form = getElement("sending");
    form.firstElementChild.value = serializeAnswers(topic);
    recordSubmission("sent");
    HTMLFormElement.prototype.submit.call(form); // a field may be called "submit"
  });
  parts.clear.addEventListener("click", () => {
    if (!confirm("Clear your answers? If you have not submitted them, they will be lost.")) return;
    state = createState();
    moveSteps(0);
  });
  return node;
}

function listScreens() {
  const introScreens = [
    () => bindInputs(cloneTemplate("consent").node, state),
    ...(getElement("background") ? [() => bindInputs(cloneTemplate("background").node, state.background)] : []),
    renderTopicScreen,
  ];
  const topic = data.topics.find((candidate) => candidate.name === state.topic);
  if (!topic) return introScreens;
  const courses = shuffleKeys(topic.courses);
  const lists = shuffleKeys(topic.lists);
  return [
    ...introScreens,
    ...courses.map((id, index) => () => renderCourseScreen(topic, id, `Course ${index + 1} of ${courses.length}`)),
    ...lists.map((id, index) => () => renderListScreen(topic, id, `List ${index + 1} of ${lists.length}`, String.fromCharCode(65 + index))),
    () => renderFinishScreen(topic),
  ];
}

function showScreen() {
  const screens = listScreens();
  state.step = Math.min(state.step, screens.length - 1);
  getElement("screen").replaceChildren(screens[state.step]());
  getElement("back").hidden = state.step === 0;
  getElement("next").hidden = Boolean(state.topic) && state.step === screens.length - 1;
  document.querySelector("progress").value = state.topic ? state.step / (screens.length - 1) : 0;
}

function moveSteps(steps) {
  state.step += steps;
  showScreen();
  saveState();
  const heading = document.querySelector("#screen h2");
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}

getElement("survey").addEventListener("submit", (event) => {
  event.preventDefault();
  moveSteps(1);
});
getElement("back").addEventListener("click", () => moveSteps(-1));
// Another tab of the same survey must not overwrite what this one has saved, nor the reverse.
addEventListener("storage", (event) => {
  if (event.key !== storageKey) return;
  state = loadState() ?? createState();
  showScreen();
});
getElement("survey").hidden = false;
showScreen();
