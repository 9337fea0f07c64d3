// Loads a page's entry from the compressed shards in more/jobs/ or more/skills/: its HTML, or its current URL.

export const root = new URL("..", import.meta.url);

// site/shards.py must compute the same value.
function getShardIndex(slug, shardCount) {
  let digest = 0;
  for (const character of slug) digest = (digest * 31 + character.codePointAt(0)) % 1000003;
  return digest % shardCount;
}

// Some hosts serve a .gz file with Content-Encoding, so the browser has already decompressed it.
async function decodeShard(response) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  const { body } = new Response(bytes);
  const text = bytes[0] === 0x1f ? body.pipeThrough(new DecompressionStream("gzip")) : body;
  return new Response(text).json();
}

// Resolves to undefined if no page has `slug`, and rejects if the request fails.
export async function fetchEntry(directory, slug, shardCount) {
  const url = new URL(`more/${directory}/${getShardIndex(slug, shardCount)}.json.gz`, root);
  const response = await fetch(url, { cache: "no-cache" });
  const shard = response.status === 404 ? {} : await decodeShard(response);
  return Object.hasOwn(shard, slug) ? shard[slug] : undefined;
}
