// The embed picker: previews an embed, and generates its code with absolute URLs.

const picker = document.getElementById("picker");
const localRoot = new URL("../embed/", import.meta.url);
const publicRoot = picker?.dataset.base ? new URL("embed/", picker.dataset.base) : localRoot;
const getElement = (id) => document.getElementById(id) ?? {};
let latestRequestId = 0;

async function fetchDocument(path) {
  const response = await fetch(new URL(path, localRoot), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

function createElement(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/1999/xhtml", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

// Serializes as XML, because some content management systems require well-formed XHTML.
function serializeElement(element) {
  return new XMLSerializer().serializeToString(element).replace(' xmlns="http://www.w3.org/1999/xhtml"', "");
}

function buildFragmentCode(fragment, baseUrl, rows, title) {
  const container = fragment.body.firstElementChild;
  container.querySelector("strong").textContent = title;
  for (const row of rows) row.removeAttribute("data-row");
  container.querySelector("ol")?.replaceChildren("\n", ...rows.flatMap((row) => [row, "\n"]));
  for (const link of container.querySelectorAll("a")) {
    link.setAttribute("href", new URL(link.getAttribute("href"), baseUrl));
    link.removeAttribute("target");
  }
  return serializeElement(container);
}

const fillText = (text, values) => text.replace(/{(\w+)}/g, (_, name) => values[name]);

function clearOutput() {
  for (const note of picker.querySelectorAll("textarea, [role=status]")) note.textContent = "";
  picker.querySelector("iframe").hidden = true;
}

// Existing checkboxes are kept if they are for the same rows, so that the focus stays on one.
function showRowChoices(rows, droppedSlugs) {
  const list = picker.querySelector("#picker-rows div"), key = rows.map((row) => row.dataset.row).join();
  list.parentElement.hidden = !rows.length;
  if (list.dataset.key !== key) {
    list.dataset.key = key;
    list.replaceChildren(...rows.map((row) => {
      const label = createElement("label", {});
      label.append(createElement("input", { type: "checkbox", value: row.dataset.row }), row.querySelector("a").textContent);
      return label;
    }));
  }
  for (const box of list.querySelectorAll("input")) box.checked = !droppedSlugs.includes(box.value);
}

async function showEmbed(departmentSlug, droppedSlugs) {
  const { embed, department, theme } = picker.querySelector("form").elements, text = picker.dataset;
  const requestId = ++latestRequestId, path = embed.value;
  const files = await Promise.all([fetchDocument(`${path}.html`), fetchDocument(`${path}.fragment.html`)]).catch(() => null);
  if (requestId !== latestRequestId) return;
  // A host may answer a missing file with another page and status 200.
  const isLoaded = Boolean(files?.[0].querySelector(".blocked") && files[1].querySelector("strong"));
  getElement("picker-failed").hidden = isLoaded;
  clearOutput();
  if (!isLoaded) return;

  const [page, fragment] = files;
  const sections = new Map([...page.querySelectorAll("[data-department]")].map((node) => [node.previousElementSibling.id, node]));
  department.replaceChildren(new Option(text.everyDepartment, ""), ...[...sections].map(([slug, node]) =>
    new Option(`${node.dataset.department} (${node.querySelectorAll("li").length})`, slug, false, slug === departmentSlug)));
  department.parentElement.hidden = !sections.size;
  getElement("picker-unknown-department").hidden = !departmentSlug || sections.has(departmentSlug);

  const section = sections.get(department.value), hash = section ? `#${department.value}` : "";
  const rows = [...(section ?? page.querySelector(".all"))?.querySelectorAll("[data-row]") ?? []];
  const dropped = rows.map((row) => row.dataset.row).filter((slug) => droppedSlugs.includes(slug));
  showRowChoices(rows, dropped);
  const options = [theme.value && `theme=${theme.value}`, dropped.length && `hide=${dropped}`].filter(Boolean);
  const address = `${path}.html${options.length ? "?" : ""}${options.join("&")}${hash}`;
  const title = section
    ? fillText(text.narrowedTitle, { department: section.dataset.department, job: page.querySelector("h1").textContent })
    : fragment.querySelector("strong").textContent;
  const src = new URL(address, publicRoot);
  // The iframe is replaced, because changing its src adds a browser history entry.
  const preview = picker.querySelector("iframe"), height = preview.height;
  preview.replaceWith(createElement("iframe", { src: new URL(address, localRoot), title: fillText(text.previewTitle, { title }), height }));

  const frame = createElement("iframe", { src, title, width: "100%", height, frameborder: 0, loading: "lazy" });
  const script = createElement("script", { src: new URL("resize.js", publicRoot), async: "async" });
  getElement("frame-code").textContent = `${serializeElement(frame)}\n${serializeElement(script)}`;
  getElement("oembed-code").textContent = section ? new URL(`${path}/${department.value}.html`, publicRoot) : src;
  getElement("oembed").hidden = options.length > 0 || (Boolean(section) && !("oembed" in section.dataset));
  getElement("no-oembed").hidden = !getElement("oembed").hidden;
  const rowCount = section ? rows.length : fragment.querySelectorAll("li").length;
  const keptRows = rows.filter((row) => !dropped.includes(row.dataset.row)).slice(0, rowCount);
  getElement("fragment-code").textContent = buildFragmentCode(fragment, src, keptRows, title);
  const query = [`embed=${path}`, ...(section ? [`department=${department.value}`] : []), ...options];
  history.replaceState(history.state, "", `?${query.join("&")}`);
}

async function copyCode(button) {
  const code = getElement(button.dataset.copy);
  code.select();
  try {
    await navigator.clipboard.writeText(code.value);
    button.nextElementSibling.textContent = picker.dataset.copied;
  } catch {
    button.nextElementSibling.textContent = picker.dataset.selected;
  }
}

if (picker) {
  const form = picker.querySelector("form"), parameters = new URLSearchParams(location.search);
  const { embed, department, theme } = form.elements;
  if (parameters.has("embed")) embed.value = parameters.get("embed");
  for (const option of theme.options) option.selected ||= option.value === parameters.get("theme");
  getElement("picker-local").hidden = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(publicRoot.hostname);
  form.addEventListener("change", ({ target }) => {
    if (!embed.value) return;
    getElement("picker-unknown").hidden = true;
    const unchecked = [...form.querySelectorAll("#picker-rows input:not(:checked)")].map((box) => box.value);
    if (target === embed) showEmbed("", []);
    else showEmbed(department.value, unchecked);
  });
  picker.addEventListener("click", ({ target }) => target.dataset.copy && copyCode(target));
  getElement("picker-unknown").hidden = Boolean(embed.value);
  if (embed.value) showEmbed(parameters.get("department"), parameters.get("hide")?.split(",") ?? []);
  else clearOutput();
}
