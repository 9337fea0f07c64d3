// Runs a query against both indexes, merges their results, and retries after a miss.

import { matchDestinations } from "./search-destinations.js";
import { matchAllTokens, matchAnyToken, removeDuplicates } from "./search-names.js";
import { parseQuery } from "./search-query.js";
import { correctSpelling, decodeRow, fetchIndex, isEnglishWord } from "./search-shards.js";
import { getVariants, tokenizeText } from "./search-words.js";

const MAX_QUERY_LENGTH = 300, MAX_TYPO_LENGTH = 24, MAX_CORRECTED_TOKENS = 3;
const MAX_LEADING_DESTINATIONS = 4, MIN_LEADING_SCORE = 0.3, MIN_SCORE_SHARE = 0.35;
// The score with which an inexact destination precedes a page that the query names, by its kind.
const MIN_SCORE_ABOVE_NAME = { skill: 0.65, job: 0.8 };

let cachedIndex, lastMiss;

// Returns the top `limit` `results`. `hasMore` is whether a higher limit may find others,
// `correction` is the rewritten query, if any, and `isPartial` is whether no result has every token.
export async function findResults(text, { kind = "", limit }) {
  const tokens = tokenizeText(text.slice(0, MAX_QUERY_LENGTH));
  if (!tokens.length) return { results: [] };
  const index = await openIndex();
  let response;
  try {
    response = await searchIndex(index, tokens, kind, limit);
  } catch {
    // The site may have been rebuilt since this page loaded.
    return searchIndex(await openIndex(index), tokens, kind, limit);
  }
  // A rebuild may also cause a miss. The index is refreshed once while a query is being typed.
  const isRefreshed = lastMiss && text !== lastMiss && text.startsWith(lastMiss);
  lastMiss = (!response.results.length || response.isPartial || response.correction) && text;
  if (!lastMiss || isRefreshed) return response;
  const latestIndex = await openIndex(index).catch(() => index);
  return latestIndex === index ? response : searchIndex(latestIndex, tokens, kind, limit);
}

export function openIndex(staleIndex) {
  if (staleIndex || !cachedIndex) {
    cachedIndex = fetchIndex(staleIndex);
    cachedIndex.catch(() => (cachedIndex = staleIndex));
  }
  return Promise.resolve(cachedIndex);
}

async function searchIndex(index, tokens, kind, limit) {
  const matches = await matchTokens(index, tokens, kind, limit);
  // A token that occurs only in a posting's title may be a typo in that posting.
  const isFound = matches.destinations.some((result) => result.isFull) || matches.names.length > 2
    || matches.names.some((result) => result.exactness || !result.doc.alias);
  if (isFound) return mergeResults(matches, limit);
  const corrected = await correctTokens(index, tokens, matches.query.topic);
  if (corrected.join() === tokens.join()) return mergePartialResults(index, matches, kind, limit);
  const retry = await matchTokens(index, corrected, kind, limit);
  retry.names.push(...matches.names);
  return { ...(await mergePartialResults(index, retry, kind, limit)), correction: corrected.join(" ") };
}

// Returns the matching `destinations`, and the `names` that contain every token or else the topic.
async function matchTokens(index, tokens, kind, limit) {
  const query = parseQuery(tokens);
  const hasFiller = index.removeStopWords(query.topic).length < index.removeStopWords(tokens).length;
  let [destinations, response] = await Promise.all([
    /^(course|skill)$/.test(kind) ? [] : matchDestinations(index, tokens, query, kind),
    matchAllTokens(index, tokens, kind, limit, hasFiller || query.topic.length > 2 ? 1 : undefined),
  ]);
  const isLiteral = !hasFiller || response.results.some((result) => result.exactness);
  if (!isLiteral) {
    const { results, hasMore } = await matchAllTokens(index, query.topic, kind, limit, 1);
    const isPreferred = ({ doc }) => doc.kind === query.preferredKind;
    response = { results: [...results.filter(isPreferred), ...response.results, ...results], hasMore };
  }
  return { query, destinations, names: response.results, hasMore: response.hasMore, isLiteral };
}

// Destinations come first, but never far ahead of a page whose code or name is the query itself.
function mergeResults({ query, destinations, names, hasMore, isLiteral }, limit) {
  const exactNames = names.filter((result) => result.exactness > 1 && (isLiteral || !/^(job|program)$/.test(query.preferredKind)));
  const isIdentifier = ({ doc, exactness }) => exactness === 4 || (exactness === 3 && doc.kind === "skill" && /^([^a-z]{1,3}|\S*[+#./]\S*)$/.test(doc.name));
  const isRequested = ({ doc }) => !isLiteral && doc.kind === query.preferredKind && /^(course|skill)$/.test(doc.kind);
  const relevant = destinations.filter(({ score }) => score >= MIN_SCORE_SHARE * destinations[0].score);
  const leading = relevant.filter(({ score, isFull }, rank) => score >= MIN_LEADING_SCORE && (isFull || (!isLiteral && !rank)));
  const hasFullMatch = names.length || relevant.some((result) => result.isFull);
  const ordered = [
    ...names.filter(isRequested).slice(0, MAX_LEADING_DESTINATIONS),
    ...exactNames.filter(isIdentifier),
    ...leading.slice(0, 1).filter((result) => result.isExact || exactNames.every(({ doc }) => result.score >= MIN_SCORE_ABOVE_NAME[doc.kind])),
    ...exactNames,
    ...(names.length ? leading.slice(0, MAX_LEADING_DESTINATIONS) : relevant),
    ...names,
    ...relevant.filter((result) => result.isFull),
  ];
  const results = removeDuplicates(ordered);
  return { results: results.slice(0, limit), hasMore: hasMore || results.length > limit, isPartial: !hasFullMatch };
}

// If no result has every token, adds the names that have some.
async function mergePartialResults(index, matches, kind, limit) {
  const response = mergeResults(matches, limit);
  const mayHaveCode = matches.query.topic.some((token) => /\d/.test(token));
  if (!response.isPartial || (response.results.length >= limit && !mayHaveCode)) return response;
  const { results } = await matchAnyToken(index, matches.query.topic, kind, limit);
  const merged = [...response.results, ...results].sort((a, b) => b.matchCount - a.matchCount);
  return { ...response, results: removeDuplicates(merged).slice(0, limit) };
}

// Returns `tokens` with each token of `topic` corrected that is neither indexed nor an English word.
async function correctTokens(index, tokens, topic) {
  // A misspelled token has few or no hits, so it falls within one shard.
  const rareTokens = topic.filter((token) => /^\p{L}{4,}$/u.test(token) && token.length <= MAX_TYPO_LENGTH
    && index.findShards("terms", token).length === 1);
  const corrections = new Map();
  for (const token of rareTokens.slice(0, MAX_CORRECTED_TOKENS)) {
    const findRows = async (type) => (await index.loadFile(index.findShards(type, token)[0]))
      .flatMap(([term, rows]) => (term.startsWith(token) || getVariants(token).includes(term) ? rows : []));
    if ((await findRows("destinations")).length || (await isEnglishWord(index, token))) continue;
    const rows = await findRows("terms");
    if (rows.length <= 2 && rows.every((row) => decodeRow(row).alias)) corrections.set(token, await correctSpelling(index, token));
  }
  return tokens.map((token) => corrections.get(token) ?? token);
}
