// Helpers for building elements and for filling in a page's sentences.

// Children that are false, null, undefined or empty are skipped. Strings become text nodes.
export function createElement(tag, { dataset, ...properties } = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  Object.assign(element.dataset, dataset);
  element.append(...children.flat().filter(Boolean));
  return element;
}

// Replaces each {placeholder} in `message` with its entry in `values`.
export function formatMessage(message, values) {
  return message.replace(/{(\w+)}/g, (_, key) => values[key]);
}
