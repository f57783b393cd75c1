// Making and updating elements. Whatever the laptop sends goes in as text, and never as markup.

/** @typedef {Node | string | number | false | null | undefined} Part */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => void)>} Traits */

const handlers = /** @type {const} */ (["onclick", "onchange", "onsubmit"]);

/**
 * @param {string} name a tag and its classes: "div card wide"
 * @param {Traits} traits attributes, and handlers
 * @param {...(Part | Part[])} parts
 */
export function element(name, traits, ...parts) {
    const [tag, ...classes] = name.trim().split(/ +/);
    const made = document.createElement(tag);
    made.classList.add(...classes);
    for (const [key, value] of Object.entries(traits)) {
        if (typeof value === "function")
            Object.assign(made, {[key]: value});
        else if (value !== false && value !== undefined)
            made.setAttribute(key, value === true ? "" : String(value));
    }
    for (const part of parts.flat())
        if (part || part === 0)
            made.append(part instanceof Node ? part : String(part));
    return made;
}

/**
 * The same with no traits, and nothing at all if it would be empty.
 * @param {string} name
 * @param {...(Part | Part[])} parts
 */
export function block(name, ...parts) {
    const made = element(name, {}, ...parts);
    return made.hasChildNodes() && made;
}

/** @type {WeakMap<Node, {data: string, make: () => HTMLElement}>} */
const standIns = new WeakMap();
/** @type {WeakMap<Node, string>} */
const drawnFrom = new WeakMap();

/**
 * A stand-in for an element that `make` builds from `data` alone. It is built only if that is not on show.
 * @param {string} name as it will be built
 * @param {string} key
 * @param {unknown} data
 * @param {() => HTMLElement} make
 */
export function unlessShown(name, key, data, make) {
    const standIn = element(name, {"data-key": key, "data-stand-in": true});
    standIns.set(standIn, {data: JSON.stringify(data), make});
    return standIn;
}

/**
 * Builds whatever is a stand-in, in something that has just been put on the page.
 * @param {Node} added
 */
function buildStandIns(added) {
    for (const each of added instanceof HTMLElement ? [added, ...added.querySelectorAll("[data-stand-in]")] : [])
        if (each instanceof HTMLElement && standIns.has(each))
            patch(each, each);
}

/** @param {Node} node */
function identityOf(node) {
    return node instanceof HTMLElement ? `${node.tagName} ${node.dataset.key} ${node.classList[0]}` : "";
}

/**
 * @param {ChildNode | null} first
 * @param {ChildNode | null} kept the first that stays
 */
function removeUpTo(first, kept) {
    for (let node = first; node && node !== kept;) {
        const gone = node;
        node = node.nextSibling;
        gone.remove();
    }
}

/**
 * Makes `shown` like `wanted` and keeps what it can, so that a change elsewhere costs no focus, typed text or place in
 * a list. An element whose key differs is replaced, so a finger that came down on one roll cannot come up on another.
 * @param {HTMLElement} shown
 * @param {HTMLElement} wanted
 */
export function patch(shown, wanted) {
    const standIn = standIns.get(wanted);
    if (standIn) {
        if (drawnFrom.get(shown) !== standIn.data)
            patch(shown, standIn.make());
        drawnFrom.set(shown, standIn.data);
        return;
    }
    for (const name of shown.getAttributeNames())
        if (!wanted.hasAttribute(name) && name !== "open")
            shown.removeAttribute(name);
    for (const {name, value} of wanted.attributes)
        if (shown.getAttribute(name) !== value)
            shown.setAttribute(name, value);
    for (const name of handlers)
        Object.assign(shown, {[name]: wanted[name]});
    let next = shown.firstChild;
    for (const child of [...wanted.childNodes]) {
        const identity = identityOf(child);
        let same = next;
        while (same && identityOf(same) !== identity)
            same = same.nextSibling;
        if (!same) {
            buildStandIns(shown.insertBefore(child, next));
            continue;
        }
        removeUpTo(next, same);
        next = same.nextSibling;
        if (same instanceof HTMLElement && child instanceof HTMLElement)
            patch(same, child);
        else if (same.nodeValue !== child.nodeValue)
            same.nodeValue = child.nodeValue;
    }
    removeUpTo(next, null);
}
