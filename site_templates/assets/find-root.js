// The 404 page of a site built without a base URL assumes that the site is at the domain's root.
// If this script's own URL shows another root, it prefixes every absolute path with that root.
{
  const html = document.documentElement;
  const root = new URL("..", document.currentScript.src).pathname;
  if (html.dataset.root === "/" && root !== "/") {
    html.dataset.root = root;
    for (const name of ["href", "src", "action"]) {
      for (const element of document.querySelectorAll(`[${name}^="/"]`)) {
        element.setAttribute(name, root + element.getAttribute(name).slice(1));
        if (element.localName === "script") {
          // A script that failed to load is never retried, so it is replaced with a new element.
          const { type, src } = element;
          element.replaceWith(Object.assign(document.createElement("script"), { type, src }));
        }
      }
    }
  }
}
