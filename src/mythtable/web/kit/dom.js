// Elements are built here and never parsed from strings, so that anybody's text stays text.

export const touchScreen = matchMedia("(pointer: coarse)").matches;

/** @typedef {Node | string | number | null | undefined | false} Child */
/**
 * Attributes by name. `true` sets an empty one, and `false`, null or undefined removes it, except that an
 * `aria-` boolean is spelled out. A function under `onclick` and the like is the handler. `style` is an object
 * of CSS properties, since the content security policy forbids the attribute.
 * @typedef {Record<string, string | number | boolean | null | undefined | Handler | Styles>} Attributes
 */
/** @typedef {(event: any) => unknown} Handler */
/** @typedef {Record<string, string | number>} Styles */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) Reflect.set(element, name, value || null);
    else if (value && typeof value === "object") {
      for (const [property, setting] of Object.entries(value)) element.style.setProperty(property, String(setting));
    } else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else {
      const text = value === true && !name.startsWith("aria-") ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
  return element;
}

/**
 * Replaces the element's children.
 * @template {Element} E
 * @param {E} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const kept = children.flat().filter((child) => child != null && child !== false);
  element.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/** A button that submits no form. @param {Attributes} attributes @param {(Child | Child[])[]} children */
export function pushButton(attributes = {}, ...children) {
  return html("button", { type: "button", ...attributes }, ...children);
}

/**
 * A `<symbol>` of a loaded sheet as a decoration, 1em square unless its class says otherwise.
 * @param {string} id
 */
export function icon(id, className = "") {
  return svg("svg", { class: `icon ${className}`.trim(), "aria-hidden": true }, svg("use", { href: `#${id}` }));
}
