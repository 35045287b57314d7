// Redrawing a form that somebody is using. Handlers must find their control through the event.

/**
 * Makes the element's children match these, but leaves alone those that already do, and whatever is being typed
 * in. So a change that arrives from the server takes neither the focus nor a click from the player.
 * @param {Element} element
 * @param {Element} wanted
 */
export function mend(element, wanted) {
  const focused = element.contains(document.activeElement);
  const old = [...element.childNodes];
  const fresh = [...wanted.childNodes];
  fresh.forEach((node, index) => {
    const twin = old[index];
    if (!twin) element.append(node);
    else if (twin instanceof HTMLElement && node instanceof HTMLElement && alike(twin, node)) adopt(twin, node);
    else if (!twin.isEqualNode(node)) twin.replaceWith(node);
  });
  for (const node of old.slice(fresh.length)) node.remove();
  // If the control in use has gone, the keyboard goes to the first of its neighbours.
  if (focused && document.activeElement === document.body) {
    /** @type {HTMLElement | null} */ (element.querySelector("a[href], :enabled"))?.focus();
  }
}

/**
 * @param {HTMLElement} one
 * @param {HTMLElement} other
 */
function alike(one, other) {
  return one.tagName === other.tagName && one.getAttribute("name") === other.getAttribute("name");
}

/**
 * @param {HTMLElement} element
 * @param {HTMLElement} wanted
 */
function adopt(element, wanted) {
  const chosen = wanted instanceof HTMLSelectElement ? wanted.value : "";
  for (const name of element.getAttributeNames()) if (!wanted.hasAttribute(name)) element.removeAttribute(name);
  for (const { name, value } of wanted.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  for (const handler of ["onclick", "onchange", "onsubmit"])
    Reflect.set(element, handler, Reflect.get(wanted, handler));
  mend(element, wanted);
  if (element instanceof HTMLSelectElement) element.value = chosen;
  if (element instanceof HTMLInputElement && wanted instanceof HTMLInputElement) {
    element.checked = wanted.checked;
    if (element !== document.activeElement) element.value = wanted.value;
  }
}
