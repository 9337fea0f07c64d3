// Optional, for a page that embeds this guide: resizes each frame to its content, and follows
// a link that a sandbox kept the frame from opening. It ignores messages from other frames.
{
  const root = new URL("..", document.currentScript.src).href;
  const getFrames = () => [...document.querySelectorAll("iframe")].filter((frame) => frame.src.startsWith(root));

  addEventListener("message", ({ source, data }) => {
    const frame = getFrames().find((candidate) => candidate.contentWindow === source);
    if (!frame) return;
    if (data?.message === "height" && data.value > 0) {
      const border = getComputedStyle(frame).boxSizing === "border-box" ? frame.offsetHeight - frame.clientHeight : 0;
      frame.style.height = `${Math.min(data.value, 10000) + border}px`;
    } else if (data?.message === "link" && frame === document.activeElement) {
      const url = new URL(data.value, root).href;
      if (url.startsWith(root)) location.assign(url);
    }
  });
  // Frames that loaded before this script did.
  for (const frame of getFrames()) frame.contentWindow?.postMessage({ message: "ready" }, "*");
}
