// Ranks careers, programs and departments by how well their phrases match a query.

import { decodeRow } from "./search-shards.js";
import { getStem, getVariants, tokenizeText } from "./search-words.js";

const MAX_TOKENS = 4, MAX_SHARDS_PER_TOKEN = 2, NAME_WEIGHT = 100;
const SECOND_PHRASE_WEIGHT = 0.15;
const STEM_SIMILARITY = 0.75, PREFIX_SIMILARITY = 0.6, PREFERRED_KIND_BOOST = 1.35, EXTRA_TOKEN_BOOST = 1.15;

// Returns a function that gives the similarity of a term to `token`, from 0 to 1.
function createMatcher(token, allowsPrefix) {
  const variants = getVariants(token), stem = getStem(token);
  return (term) => {
    if (variants.includes(term)) return 1;
    if (term[0] !== token[0]) return 0;
    if (getStem(term) === stem && !variants.includes(term.replace(/es?$/, "")) && `${term}e` !== token) return STEM_SIMILARITY;
    return allowsPrefix && term.startsWith(token) ? PREFIX_SIMILARITY : 0;
  };
}

// Returns the rows with a term that may match a token of `topic`, by URL.
async function loadRows(index, topic, kind) {
  const tokens = topic.filter((token) => token.length > 1).slice(0, MAX_TOKENS);
  const names = tokens.flatMap((token) => [
    ...new Set([...index.findShards("destinations", token, false), ...index.findShards("destinations", getStem(token), token.length > 2)]),
  ].slice(0, MAX_SHARDS_PER_TOKEN));
  const shards = await Promise.all([...new Set(names)].map((name) => index.loadFile(name)));
  const matchers = tokens.map((token) => createMatcher(token, token.length > 2));
  const rows = shards.flat().flatMap(([term, termRows]) => (matchers.some((match) => match(term)) ? termRows : []));
  return Map.groupBy(rows.filter((row) => !kind || decodeRow(row).kind === kind), (row) => decodeRow(row).url);
}

// Scores one phrase. `scores` has a value for each token of the topic.
function scorePhrase(index, row, matchers, extraTokens) {
  const doc = decodeRow(row), terms = index.removeStopWords(doc.tokens);
  const similarities = matchers.map((match) => Math.max(...terms.map(match)));
  const matchCount = similarities.filter(Boolean).length;
  const extraCount = terms.filter((term) => extraTokens.some((token) => getStem(token) === getStem(term))).length;
  const completeness = Math.min(1, (matchCount + extraCount) / terms.length);
  const isComplete = completeness === 1 && matchCount === matchers.length;
  let weight = (row[0] / NAME_WEIGHT) * (0.3 + 0.5 * completeness + 0.2 * isComplete) * EXTRA_TOKEN_BOOST ** (extraCount + matchCount - 1);
  // Students abbreviate every word of a major, as in "comp sci", but not of a job title.
  if (isComplete && matchCount > 1 && doc.kind !== "job" && !similarities.includes(1)) weight *= PREFERRED_KIND_BOOST;
  const scores = similarities.map((similarity) => similarity * weight);
  return { doc, scores, total: scores.reduce((a, b) => a + b), isExact: isComplete && similarities.every((value) => value === 1) };
}

// Returns the destinations that match any token of `topic`, best first. Each has a `score`, near 1
// for a name, `isExact` if a phrase equals the topic, and `isFull` if every token matches.
export async function matchDestinations(index, tokens, { topic, preferredKind }, kind) {
  const matchers = topic.map((token) => createMatcher(token, token.length > 1));
  const extraTokens = index.removeStopWords(tokens).filter((token) => !topic.includes(token));
  const candidates = [...(await loadRows(index, topic, kind)).values()].map((rows) => {
    const phrases = rows.map((row) => scorePhrase(index, row, matchers, extraTokens)).sort((a, b) => b.total - a.total);
    // A token that also occurs in a second phrase is more central to the destination.
    const scores = topic.map((_, i) => {
      const [first, second = 0] = [...new Set(phrases.map((phrase) => phrase.scores[i]))].sort((a, b) => b - a);
      return first + SECOND_PHRASE_WEIGHT * second;
    });
    return { doc: phrases[0].doc, scores, isExact: phrases.some((phrase) => phrase.isExact) };
  });
  // A token that matches fewer destinations has more weight.
  const weights = topic.map((_, i) => 1 / Math.log(8 + candidates.filter(({ scores }) => scores[i]).length));
  const totalWeight = weights.reduce((a, b) => a + b);
  const getKindBoost = (doc) => (preferredKind === doc.kind.replace("department", "program") ? PREFERRED_KIND_BOOST : 1)
    * (doc.kind === "program" && tokenizeText(doc.note).some((term) => extraTokens.includes(term)) ? EXTRA_TOKEN_BOOST : 1);
  return candidates.map(({ doc, scores, isExact }) => {
    const score = scores.reduce((sum, value, i) => sum + value * weights[i], 0) / totalWeight;
    return { doc, isExact, isFull: scores.every(Boolean), matchCount: scores.filter(Boolean).length, score: score * getKindBoost(doc) };
  }).sort((a, b) => b.score - a.score);
}
