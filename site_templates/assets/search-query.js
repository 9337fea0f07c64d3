// Separates the topic of a query from the words around it, and detects the kind of result it asks for.

const parseWords = (text) => new Set(text.split(/\s+/));

const KIND_WORDS = {
  course: parseWords("course courses class classes"),
  skill: parseWords("skill skills"),
  program: parseWords(`program programs degree degrees major majors majoring minor certificate certificates certification
    cert diploma associate associates bachelor bachelors masters department dept aas bs ba`),
  job: parseWords("job jobs career careers work working be being become becoming make making"),
};

const FILLER_WORDS = parseWords(`a about all also am an and any anything are around as at best but by can could day
  do does doing enjoy field find for from get getting go going good have help helping how i id if im in interested
  into involve involves involving is kind learn learning like likes looking lot love maybe me much my need of on
  one or own really related should some someday someone something start study studying stuff take that the there
  thing things to type use using wanna want wanted wants way what whats when where which who will with would you`);

const detectKind = (token) => Object.keys(KIND_WORDS).find((kind) => KIND_WORDS[kind].has(token));

// Returns the `topic` tokens, which are all `tokens` if none is informative, and the `preferredKind`.
export function parseQuery(tokens) {
  const topic = tokens.filter((token) => !FILLER_WORDS.has(token) && !detectKind(token));
  const kinds = new Set(tokens.map(detectKind));
  if (tokens.length > 1 && /^a[as]$/.test(tokens.at(-1))) kinds.add("program"); // "Nursing A.S."
  // "What classes do I need to be a nurse" asks for the career, whose page lists them.
  const preferredKind = tokens.some((token) => /^(be|become)$/.test(token)) ? "job" : Object.keys(KIND_WORDS).find((kind) => kinds.has(kind));
  return topic.length ? { topic, preferredKind } : { topic: tokens };
}
