// Matches a query against the names of all pages: selects the shards to load and ranks their rows.

import { scoreDocuments } from "./search-shards.js";
import { getVariants, tokenizeText } from "./search-words.js";

const SHARD_BATCH_SIZE = 2, MAX_RETRY_TOKENS = 2;

export async function matchAllTokens(index, tokens, kind, limit, batchSize = SHARD_BATCH_SIZE) {
  const query = new Query(index, tokens, kind);
  const [{ token, shards }] = query.sortTokensByCost();
  const isMatch = (doc) => query.countMatches(doc) === query.tokens.length;
  let firstShards = shards.slice(0, 1), nameShards = [];
  if (shards.length > 1 && query.tokens.length === 1) {
    firstShards = [["best", ...[...token].slice(0, 2).map((letter) => letter.codePointAt(0))].join("-")];
  } else if (shards.length > 1) {
    nameShards = index.findShards("names", query.tokens.join(" "), false);
  }
  const variantShards = getVariants(token).flatMap((variant) => index.findShards("terms", variant, false));
  const loadOrder = [...new Set([...firstShards, ...variantShards, ...shards])];
  const loadFiles = (names) => Promise.all(names.map((name) => index.loadFile(name)));
  const maxShards = Math.min(loadOrder.length, batchSize * Math.ceil(limit / 12));
  const [nameFiles] = await Promise.all([loadFiles(nameShards), loadFiles(firstShards)]);
  const nameHits = scoreDocuments(nameFiles, query.tokens[0], isMatch);
  for (let count = 1; ; count++) {
    const termHits = scoreDocuments(await loadFiles(loadOrder.slice(0, count)), token, isMatch);
    const results = query.rankHits([...nameHits, ...termHits]);
    if (count === maxShards || (results.length >= limit && shards.length > 1)) {
      return { results: results.slice(0, limit), hasMore: results.length > limit || count < loadOrder.length };
    }
  }
}

export async function matchAnyToken(index, tokens, kind, limit) {
  const query = new Query(index, tokens, kind);
  const hits = [];
  const candidates = query.sortTokensByCost().filter(({ token }) => /\D\D/.test(token));
  for (const { token } of query.tokens.length > 1 ? candidates.slice(0, MAX_RETRY_TOKENS) : []) {
    const shard = await index.loadFile(index.findShards("terms", token)[0]);
    hits.push(...scoreDocuments([shard], token, (doc) => query.countMatches(doc)));
  }
  const results = query.rankHits(hits);
  return { results: results.slice(0, limit), hasMore: results.length > limit, isPartial: true };
}

// Returns the first result for each page.
export function removeDuplicates(results) {
  const seenUrls = new Set();
  return results.filter(({ doc }) => !seenUrls.has(doc.url) && seenUrls.add(doc.url));
}

class Query {
  constructor(index, tokens, kind) {
    Object.assign(this, { index, kind, text: tokens.join(" "), tokens: index.removeStopWords(tokens) });
    this.variants = this.tokens.map(getVariants);
  }

  // Returns each token with its shards, fewest first. During typing, the shards of earlier tokens
  // are already loaded, so the last token is penalized unless it needs only one shard.
  sortTokensByCost() {
    const items = this.tokens.map((token) => ({ token, shards: this.index.findShards("terms", token) }));
    const getCost = (item) => item.shards.length * (item === items.at(-1) && item.shards.length > 1 ? 8 : 1);
    return items.toSorted((a, b) => getCost(a) - getCost(b));
  }

  // Returns how many query tokens occur in `doc`, as a variant or as a prefix.
  countMatches(doc) {
    if (this.kind && doc.kind !== this.kind) return 0;
    const isInDocument = (token, i) => doc.tokens.some((term) => term.startsWith(token) || this.variants[i].includes(term));
    return this.tokens.filter(isInDocument).length;
  }

  // Returns 4 if the query equals the code, 3 the name, 2 an alias, and 1 if it equals any of them
  // apart from plurals and stop words.
  getExactness(doc) {
    doc.names ??= doc.code ? [tokenizeText(doc.code), tokenizeText(doc.name), doc.tokens] : [doc.tokens];
    doc.texts ??= doc.names.map((name) => name.join(" "));
    const matchIndex = doc.texts.indexOf(this.text);
    if (matchIndex >= 0) return doc.alias ? 2 : doc.code && !matchIndex ? 4 : 3;
    return +doc.names.some((name) => {
      if (!name.some((term) => this.variants[0].includes(term))) return false;
      const terms = this.index.removeStopWords(name);
      return terms.length === this.tokens.length && terms.every((term, i) => this.variants[i].includes(term));
    });
  }

  // Returns one result per page. Whole tokens get a boost, short ones most, as does a leading match.
  rankHits(hits) {
    const urlsMatchedByName = new Set(hits.map(({ doc }) => !doc.alias && this.countMatches(doc) === this.tokens.length && doc.url));
    const results = hits.flatMap(({ doc, score }) => {
      const exactness = this.getExactness(doc), matchCount = this.countMatches(doc);
      if (doc.alias && exactness < 2 && urlsMatchedByName.has(doc.url)) return [];
      this.tokens.forEach((token, i) => {
        const isWholeToken = this.text.length > 1 && doc.tokens.some((term) => this.variants[i].includes(term));
        if (isWholeToken) score *= token.length < 4 ? 4 : 2;
      });
      if (doc.texts.some((text) => text.startsWith(this.text))) score *= this.text.length > 1 ? 1.5 : 3;
      return { doc, exactness, score, matchCount };
    });
    const compareResults = (a, b) => b.matchCount - a.matchCount || b.exactness - a.exactness || b.score - a.score;
    const decayByKind = { job: 1, program: 1, course: 1, skill: 1 };
    const pages = removeDuplicates(results.sort(compareResults));
    // Scores decay with each result of the same kind, so that one kind doesn't fill the list.
    for (const page of pages) page.score *= decayByKind[page.doc.kind] *= 0.82;
    return pages.sort(compareResults);
  }
}
