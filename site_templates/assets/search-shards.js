// Loads the index one shard at a time, and scores the loaded rows with lunr.

import { getVariants, tokenizeText } from "./search-words.js";

const FORMAT_VERSION = 3;
const URL_PATTERNS = [
  ["job", "jobs/", "/"], ["job", "more/jobs/#", ""], ["course", "courses/", "/"], ["skill", "skills/", "/"],
  ["program", "programs/", "/"], ["department", "departments/", "/"], ["skill", "more/skills/#", ""],
];
const root = new URL("..", import.meta.url);

async function fetchJson(path, options) {
  const response = await fetch(new URL(path, root), options);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

function loadScript(path) {
  return new Promise((onload, onerror) => {
    const src = new URL(path, root);
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

let lunrPromise;

// Compiles lunr and the tokenizer before the first keystroke, which would otherwise drop a frame.
function warmUpScorer() {
  scoreDocuments([[["a", [[1, 0, "", "a é", "", "", ""], [1, 0, "", "a ā", "", "", ""]]]]], "a", Boolean);
}

// Returns the site's current index, which is `previousIndex` unless the site was rebuilt.
export async function fetchIndex(previousIndex) {
  const manifest = await fetchJson("search/index.json", { cache: previousIndex ? "reload" : "no-cache" });
  if (manifest.format !== FORMAT_VERSION) throw new Error(`Index format ${manifest.format} is not ${FORMAT_VERSION}.`);
  lunrPromise ??= loadScript(manifest.lunr).then(warmUpScorer, () => (lunrPromise = null));
  return previousIndex?.directory === manifest.directory ? previousIndex : new Index(manifest);
}

class Index {
  files = new Map();

  constructor(manifest) {
    Object.assign(this, manifest);
  }

  async loadFile(name) {
    if (!this.files.has(name)) {
      const request = fetchJson(`${this.directory}${name}.json`);
      this.files.set(name, request);
      request.catch(() => this.files.delete(name));
    }
    const [content] = await Promise.all([this.files.get(name), lunrPromise]);
    return content;
  }

  // Returns the shards of `type`, a key of the manifest, that contain `key`, or if `isPrefix` is true,
  // any key that starts with it.
  findShards(type, key, isPrefix = true) {
    const names = [];
    this[type].forEach((boundary, number) => {
      const nextBoundary = this[type][number + 1];
      const isInRange = boundary < key ? !(nextBoundary <= key) : boundary === key || (isPrefix && boundary.startsWith(key));
      if (isInRange) names.push(`${type}-${number}`);
    });
    return names;
  }

  removeStopWords(tokens) {
    const remaining = tokens.filter((token) => !this.stopWords.includes(token));
    return remaining.length ? remaining : tokens;
  }
}

// Returns the document for a shard's `row`, and caches it on the row. In a destination's row,
// `text` is a phrase, which is shown only if `isAlias` is true.
export function decodeRow(row) {
  if (row.doc) return row.doc;
  const [, kindIndex, code, name, slug, note, text, isAlias = true] = row;
  const [kind, prefix, suffix] = URL_PATTERNS[kindIndex];
  const derivedSlug = /^(-|$)/.test(slug) ? (code || name).match(/[a-z0-9]+/gi).join("-").toLowerCase() : "";
  const url = prefix + derivedSlug + slug + suffix;
  return (row.doc = { kind, url, code, name, note, alias: isAlias ? text : "", tokens: tokenizeText(text || `${code} ${name}`) });
}

// lunr can confuse terms that contain digits when it merges them into an automaton.
const encodeDigits = (term) => term.replace(/\d/g, (digit) => "ABCDEFGHIJ"[digit]);

// Returns the documents in `shards` that satisfy `predicate` and contain a variant or completion
// of `token`. Each lunr score is divided by the highest.
export function scoreDocuments(shards, token, predicate) {
  const variants = getVariants(token);
  const docs = [], fieldVectors = [], postings = new Map();
  for (const [term, rows] of shards.flat()) {
    if (!term.startsWith(token) && !variants.includes(term)) continue;
    const key = encodeDigits(term);
    if (!postings.has(key)) postings.set(key, { _index: postings.size, words: {} });
    const posting = postings.get(key);
    for (const row of rows) {
      if (!predicate(decodeRow(row))) continue;
      const [weight] = row;
      posting.words[docs.length] = {};
      fieldVectors.push([`words/${docs.length}`, [posting._index, weight]]);
      docs.push(row.doc);
    }
  }
  const invertedIndex = [...postings].sort(([a], [b]) => (a < b ? -1 : 1));
  const index = lunr.Index.load({ version: lunr.version, fields: ["words"], pipeline: [], fieldVectors, invertedIndex });
  const hits = index.query((query) => {
    query.term(encodeDigits(token), { wildcard: lunr.Query.wildcard.TRAILING });
    for (const variant of variants) if (!variant.startsWith(token)) query.term(variant);
  });
  return hits.map((hit) => ({ doc: docs[hit.ref], score: hit.score / hits[0].score }));
}

export async function isEnglishWord(index, token) {
  const [name] = index.findShards("english", token, false);
  const words = (await index.loadFile(name)).split(" ");
  return getVariants(token).some((variant) => variant.length <= token.length && words.includes(variant));
}

// Returns the likeliest term at edit distance 1 from `token`, or 2 for a long token.
export async function correctSpelling(index, token) {
  const dictionaries = index.initials.includes(token[0]) ? [token.codePointAt(0), "common"] : ["common"];
  for (const dictionary of dictionaries) {
    const terms = (await index.loadFile(`words-${dictionary}`)).split(" ");
    for (const distance of token.length < 8 ? [1] : [1, 2]) {
      const candidates = terms.filter((term) => Math.abs(term.length - token.length) <= distance
        && term !== token && term.split("").filter((letter) => !token.includes(letter)).length <= distance);
      const matches = lunr.TokenSet.fromArray(candidates.toSorted())
        .intersect(lunr.TokenSet.fromFuzzyString(token, distance)).toArray();
      if (matches.length) return candidates.find((term) => matches.includes(term));
    }
  }
  return token;
}
