// Reports an embed's height to the host page, and opens links that a sandbox would block.
// The messages are those of WordPress, which resize.js also reads, and of Canvas.
{
  const getSecret = () => location.hash.match(/[?&]secret=([a-z0-9]+)/i)?.[1] ?? "";
  const postToHost = (message, value) => parent.postMessage({ message, value, secret: getSecret() }, "*");

  const reportHeight = () => {
    const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
    if (!height) return; // not rendered, as in a closed tab of the host
    postToHost("height", height);
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  };

  const selectDepartment = () => {
    const department = location.hash.match(/^#([\w-]+)/)?.[1];
    const marker = department && document.getElementById(department);
    const chosen = department && (marker?.closest(".narrowed") ?? document.getElementById("-absent"));
    for (const list of document.querySelectorAll(".narrowed")) list.classList.toggle("chosen", list === chosen);
  };

  // Removes the rows in `slugs`. Later rows move up, so each list shows as many as before.
  const dropRows = (slugs) => {
    for (const section of document.querySelectorAll("section:has(ol)")) {
      const [shown, collapsed] = section.querySelectorAll("ol");
      const shownCount = shown.children.length;
      const rows = [...section.querySelectorAll("[data-row]")].filter((row) => !slugs.includes(row.dataset.row));
      shown.replaceChildren(...rows.slice(0, shownCount));
      collapsed?.replaceChildren(...rows.slice(shownCount));
      if (rows.length <= shownCount) section.querySelector("details")?.remove();
    }
  };

  const parameters = new URLSearchParams(location.search);
  if (parameters.has("theme")) document.documentElement.dataset.theme = parameters.get("theme");
  if (parameters.has("hide")) dropRows(parameters.get("hide").split(","));
  selectDepartment();
  addEventListener("hashchange", selectDepartment);

  if (parent !== window) {
    new ResizeObserver(reportHeight).observe(document.documentElement);
    // A browser may defer the observer for a frame that is hidden, as WordPress's is at first.
    addEventListener("load", reportHeight);
    addEventListener("message", (event) => event.data?.message === "ready" && reportHeight());

    addEventListener("click", (event) => {
      const link = event.target.closest("a[target]");
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const tab = open(link.href);
      if (tab) {
        tab.opener = null;
        return;
      }
      postToHost("link", link.href);
      // If the frame still exists after the timeout, no host script handled the message.
      setTimeout(() => {
        const note = document.querySelector(".blocked");
        note.querySelector("b").textContent = link.href;
        note.hidden = false;
        link.parentElement.after(note);
      }, 1000);
    });
  }
}
