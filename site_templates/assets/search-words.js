// The tokenizer, which must agree with site/search/index.py, and the variants that a token matches.

const TRANSLITERATIONS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ", "'": "", "’": "" };
const LETTER = String.raw`(?![0-9\u3040-\u30ff\u3400-\u9fff])[\p{L}\p{N}]`;
const TOKEN = new RegExp(String.raw`(?:${LETTER})+(?:\+\+|#|\+(?!${LETTER}))?|[0-9]+|[\p{L}\p{N}]`, "gu");

// The same pattern for ASCII text, which is much faster to compile and run.
const ASCII_TOKEN = /[a-z]+(?:\+\+|#|\+(?![a-z]))?|[0-9]+/g;

export function tokenizeText(text) {
  const isAscii = !/[^\0-~]/.test(text);
  const normalized = (isAscii ? text : text.normalize("NFKD").replace(/\p{M}/gu, "")).toLowerCase()
    .replace(/[ßæœøłđıς'’]/g, (letter) => TRANSLITERATIONS[letter])
    .replace(/\.net(?![a-z])/g, " dotnet ")
    .replace(/(?<![a-z0-9])[a-z](?:\.[a-z](?![a-z0-9]))+/g, (initials) => initials.replaceAll(".", ""));
  return normalized.match(isAscii ? ASCII_TOKEN : TOKEN) ?? [];
}

const NUMERALS = { 1: "i", 2: "ii", 3: "iii", 4: "iv" };

// Returns `token` and its possible singular, plural or numeral. Stemming would break prefix matches.
export function getVariants(token) {
  if (token.length < 4) return Object.hasOwn(NUMERALS, token) ? [token, NUMERALS[token]] : [token];
  if (token.endsWith("ies")) return [token, token.slice(0, -1), `${token.slice(0, -3)}y`];
  if (/(ss|x|ch|sh)es$/.test(token)) return [token, token.slice(0, -1), token.slice(0, -2)];
  if (/[^s]s$/.test(token)) return [token, token.slice(0, -1)];
  return [token, token.replace(/(?<=[^aeiou])y$/, "ie").replace(/(ss|x|ch|sh)$/, "$1e") + "s"];
}

// Returns the prefix that `token` shares with its derived forms: "weld" for "welder" and "welding".
export function getStem(token) {
  const stem = token.match(/^(.{3,}?)(?:ing|er|or|ist|ian|ion|ant|ment|ic|ie|ed|y|e){0,3}(?:(?<!s)s)?$/)?.[1] ?? token;
  return stem.replace(/(?<=..)([^aeiouls])\1$/, "$1");
}
