// Views describe elements, and `patch` brings the page into line, leaving focus and half-typed text alone.
// Children are always text. Only the prop `html` is markup, and it takes nothing but what the server has escaped.

export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const flags = Object.entries(props?.class ?? {})
    .filter(([, on]) => on)
    .map(([name]) => name);
  return {
    tag: tag || "div",
    props: { ...props, class: [...classes, ...flags].join(" ") || null },
    children: children.flat(Infinity).filter((child) => child || child === 0),
  };
}

export const button = (label, onclick, props) => h("button", { type: "button", onclick, ...props }, label);

export function patch(parent, children) {
  const wanted = children.flat(Infinity).filter((child) => child || child === 0);
  const spare = Map.groupBy([...parent.childNodes], (node) => node.identity);
  const nodes = wanted.map((child) => {
    const identity = child.tag
      ? `${child.tag} ${child.props.key ?? child.props.id ?? child.props.class?.split(" ")[0]}`
      : "";
    const node = spare.get(identity)?.shift() ?? (child.tag ? document.createElement(child.tag) : new Text());
    return Object.assign(node, { identity });
  });
  for (const node of [...spare.values()].flat()) node.remove();
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
    if (wanted[place].tag) update(node, wanted[place]);
    else if (node.data !== String(wanted[place])) node.data = wanted[place];
  });
}

function update(element, { props, children }) {
  const old = element.props;
  element.props = props;
  if (props.html === undefined) patch(element, children);
  for (const name of new Set([...Object.keys(old ?? {}), ...Object.keys(props)])) {
    const value = props[name];
    const changed = value !== old?.[name];
    if (name.startsWith("on"))
      element[name] = value ? (event) => void value(event) : null; // `false` would cancel it
    else if (name === "checked")
      element.checked = changed || element !== document.activeElement ? value : element.checked;
    else if (name === "value") setValue(element, value ?? "", changed);
    else if (!changed || name === "key" || name === "mounted") continue;
    else if (name === "html") setHtml(element, value);
    else if (value === undefined || value === null || (value === false && !name.startsWith("aria-")))
      element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  if (!old) props.mounted?.(element);
}

function setValue(element, value, changed) {
  if ((changed || element !== document.activeElement) && element.value !== String(value)) element.value = value;
}

function setHtml(element, html) {
  if (html === undefined) return;
  element.innerHTML = html;
  for (const scroller of element.querySelectorAll(".scroll")) scroller.tabIndex = 0;
}
